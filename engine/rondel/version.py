VERSION = "0.2.0"
RELEASES = ("0.1.0", "0.2.0")  # of Rondel and of its shipped packs, oldest first
