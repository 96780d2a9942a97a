set_top net_v2_axi
add_files firmware/net_v2_axi.cpp -cflags "-std=c++0x"
add_files firmware/net_v2.cpp -cflags "-std=c++0x"
set_part {xc7z020clg400-1}
create_clock -period 4 -name default
