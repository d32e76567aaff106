"""Games on a NodeBB forum."""
