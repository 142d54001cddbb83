op: backward
extends: ../_backward.yaml
