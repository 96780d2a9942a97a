"""Code shared by the scripts that study the older releases of hls4ml."""
