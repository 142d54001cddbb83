"""From YAML to a frozen, validated `OpSpec`, with errors that point at a line."""
