"""The geometry of a road, and a reader for each format of map."""
