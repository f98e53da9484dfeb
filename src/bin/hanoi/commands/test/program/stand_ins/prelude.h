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

#ifndef _WIN32
#include <stdarg.h>
#define printf_s printf

/* Visual Studio's: a size follows the address for each %c, %s and %[. So it reads one at a time. */
__attribute__((unused)) static int scanf_s(const char *format, ...) {
    int filled = 0, result = 0;
    va_list values;
    va_start(values, format);
    while (*format) {
        const char *sign = format + __builtin_strcspn(format, "%");
        const char *kind = *sign ? sign + 1 + __builtin_strspn(sign + 1, "*0123456789hlL") : sign;
        const char *last = *kind == '[' ? kind + __builtin_strcspn(kind, "]") : kind;
        int length = (int)(last - format) + (*last != 0);
        int has_a_value = *kind && *kind != '%' && sign[1] != '*';
        char part[256];
        snprintf(part, sizeof part, "%.*s", length, format);
        result = scanf(part, has_a_value ? va_arg(values, void *) : NULL);
        if (has_a_value && result != 1) break;
        if (has_a_value && __builtin_strchr("cs[", *kind)) (void)va_arg(values, unsigned);
        filled += has_a_value;
        format += length;
    }
    va_end(values);
    return filled == 0 && result == EOF ? EOF : filled;
}
#endif
