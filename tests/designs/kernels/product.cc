// One block of a product of matrices, DIM_M by DIM_K and DIM_K by DIM_N. `x` holds both factors.
#include <aie_api/aie.hpp>

extern "C" void probe(const IN *x, OUT *y, int32) {
    using Product = aie::mmul<DIM_M, DIM_K, DIM_N, IN, IN>;
    aie::set_rounding(aie::rounding_mode::conv_even);
    Product product;
    product.mul(aie::load_v<Product::size_A>(x), aie::load_unaligned_v<Product::size_B>(x + Product::size_A));
    aie::store_v(y, product.to_vector<OUT>());
}
