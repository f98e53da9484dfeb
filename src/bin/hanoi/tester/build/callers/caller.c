
/* Follows a source whose own `main` has another name. The argument is the size. */
#undef main
#include <stdio.h>

#ifdef __cplusplus
#include <fstream>
#include <string>
#include <utility>

namespace hanoi_caller {
// Where two of these fit, the one that takes an `int` is chosen.
template <class T> auto write(std::ostream &to, const T &value, int) -> decltype(void(to << value)) {
    to << value;
}
template <class A, class B> void write(std::ostream &to, const std::pair<A, B> &pegs, int) {
    to << pegs.first << " -> " << pegs.second;
}
template <class T> void write(std::ostream &to, const T &values, long) {
    const char *before = "";
    for (const auto &value : values) {
        to << before << value;
        before = values.size() == 2 ? " -> " : ", ";
    }
}

// A comma hands the call's result to one of these, unless there is none or it has no items.
struct Keep {};
template <class T> auto operator,(const T &items, Keep) -> decltype(void(items.begin())) {
    std::ofstream returned("returned.txt");
    for (const auto &item : items) {
        write(returned, item, 0);
        returned << '\n';
    }
}
void operator,(const std::string &text, Keep) { std::ofstream("returned.txt") << text; }
}
#endif

/* A letter that is passed for a string would crash, which is no fault of the function's. */
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wint-conversion"
#endif

int main(int count, char **arguments) {
    int hanoi_disks = 0;
    sscanf(arguments[1], "%d", &hanoi_disks);
#ifdef __cplusplus
    ({call}), hanoi_caller::Keep();
#else
    {call};
#endif
    return 0;
}
