"""hls4ml's own tests, as a judge of bitbeat."""
