"""A gate file is a checked-in record of how a backend did on fixed inputs."""
