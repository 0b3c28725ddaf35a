"""From files to one tree in which every value knows its file and line."""
