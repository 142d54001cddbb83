op: forward
extends: ../_forward.yaml
