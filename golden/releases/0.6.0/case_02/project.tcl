variable myproject
set myproject "net_v2"
set bit_width_hls_output 8
set bit_width_hls_input 8
