# What the tests need of GGML and llama.cpp, built as cheaply as can be. programs.py runs it, with SOURCE set.
#
# Most of a usual build goes to optimising, and to parsing the same headers for each of 200 files. So only the
# inner loops are optimised, and each library's C++ is compiled as one file.

GGML := $(SOURCE)/ggml/src
VERSION := $(shell sed -n 's/^set.GGML_VERSION_[A-Z]* \([0-9]*\).$$/\1/p' $(GGML)/../CMakeLists.txt | paste -sd.)
vpath %.c $(GGML) $(GGML)/ggml-cpu
# The generic code has GGML's reference quantisers. Its vector code rounds ties otherwise.
CPPFLAGS := -D_GNU_SOURCE -DGGML_USE_CPU -DGGML_CPU_GENERIC -DGGML_USE_OPENMP -DGGML_SCHED_MAX_COPIES=4 \
	-DGGML_VERSION='"$(VERSION)"' -DGGML_COMMIT='"unknown"' \
	$(addprefix -I,$(GGML) $(GGML)/ggml-cpu $(SOURCE)/ggml/include $(SOURCE)/include $(SOURCE)/src)
# GGML's own threads spin while they wait, which on a busy machine takes longer than the work.
CFLAGS := -w -fPIC -fopenmp -pipe -ffp-contract=off
CXXFLAGS := $(CFLAGS) -std=c++17 -fvisibility-inlines-hidden
LDFLAGS := -Wl,-rpath,'$$ORIGIN'
# Several files have a static function of each of these names.
CLASHING := ggml_mul_mat_aux ggml_view_2d_slice get_slice_2d

# The longest job starts first.
all: llama.o llama-simple complete test-backend-ops

quants.o: CFLAGS += -O1
ggml-all.cpp: $(wildcard $(GGML)/*.cpp) \
	$(patsubst %,$(GGML)/ggml-cpu/%.cpp,ggml-cpu traits binary-ops unary-ops vec ops)
llama.cpp: $(wildcard $(SOURCE)/src/*.cpp $(SOURCE)/src/models/*.cpp)
ggml-all.cpp llama.cpp:
	@for file in $^; do \
		count=$$((count + 1)); \
		for name in $(CLASHING); do printf '#undef %s\n#define %s %s_%s\n' $$name $$name $$name $$count; done; \
		printf '#include "%s"\n' $$file; \
	done >$@

libggml.so: ggml-all.o ggml.o ggml-alloc.o ggml-quants.o ggml-cpu.o quants.o
	$(CXX) -shared -Wl,-soname,$@ $^ -o $@ -fopenmp -ldl

llama-simple: $(SOURCE)/examples/simple/simple.cpp llama.o libggml.so
complete: complete.cpp llama.o libggml.so
test-backend-ops: $(SOURCE)/tests/test-backend-ops.cpp libggml.so
llama-simple complete test-backend-ops:
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS) $^ -o $@
