"""What several commands share: flags, profiles, and finding or resuming a run."""
