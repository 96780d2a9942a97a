set_top tagger
add_files firmware/tagger.cpp -cflags "-std=c++0x"
set_part {xcku115-flvb2104-2-i}
create_clock -period 4 -name default
