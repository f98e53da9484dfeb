/* The baseline: the same recursion, with printf. Usage: hanoi DISKS FORMAT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long long step;
static enum { ZH, EN, ARROW, CSV, JSONL, CUSTOM } format;

static void hanoi(int n, char from, char via, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    step++;
    switch (format) {
    case ZH: printf("第%llu步:将%d号盘子从%c -> %c\n", step, n, from, to); break;
    case EN: printf("Step %llu: move disk %d from %c to %c\n", step, n, from, to); break;
    case ARROW: printf("%c --> %c\n", from, to); break;
    case CSV: printf("%llu,%d,%c,%c\n", step, n, from, to); break;
    case JSONL:
        printf("{\"step\":\"%llu\",\"disk\":%d,\"from\":\"%c\",\"to\":\"%c\"}\n", step, n, from, to);
        break;
    case CUSTOM: printf("第%llu 次移动 :  把 %d 号圆盘从 %c ->移到->  %c\n", step, n, from, to); break;
    }
    hanoi(n - 1, via, from, to);
}

int main(int argc, char **argv) {
    static const char *const presets[] = {"zh", "en", "arrow", "csv", "jsonl"};
    if (argc != 3) return 2;
    while (format != CUSTOM && strcmp(argv[2], presets[format]) != 0) format++;
    if (format == CSV) puts("step,disk,from,to");
    hanoi(atoi(argv[1]), 'A', 'B', 'C');
    return 0;
}
