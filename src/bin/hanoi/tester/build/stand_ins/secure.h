/* The functions with `_s` that Visual Studio asks for. Windows has them. */
#ifndef _WIN32
#include <stdarg.h>
#include <stdio.h>
#define printf_s printf

/* A size follows the address for each %c, %s and %[. So it reads one at a time. */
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
