"""The checked-in file of accepted findings: reading it, matching failures against it, and adding to it."""
