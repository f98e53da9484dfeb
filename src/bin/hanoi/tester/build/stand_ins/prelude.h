/* Comes before every C and C++ source. A source that clashes with it is built without it. */
#include <stdio.h>

/* A program that is stopped has to have shown how far it had come. */
#ifdef __cplusplus
#include <stdlib.h>
#endif
__attribute__((constructor)) static void hanoi_prepare(void) {
#ifndef __cplusplus
    extern char *getenv(const char *);
#endif
    if (getenv("HANOI_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}

/* From version 13 on, GCC traps where a function ends without its `return`. */
#if defined __cplusplus && __GNUC__ >= 13
#pragma GCC optimize("no-unreachable-traps")
#endif
