/* From before namespaces. All of `std` would clash with names such as `move` and `count`. */
#pragma once
#include <iostream>
using std::cerr;
using std::cin;
using std::cout;
using std::endl;
