"""Work that spans the folders below: demo, site, replay and simulate."""
