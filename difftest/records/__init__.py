"""The small records that a run is made of. Workers send them, the journal keeps them, and reports read them."""
