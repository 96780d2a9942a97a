set_top tagger_axi
add_files firmware/tagger_axi.cpp -cflags "-std=c++0x"
add_files firmware/tagger.cpp -cflags "-std=c++0x"
set_part {xc7z020clg400-1}
create_clock -period 5 -name default
