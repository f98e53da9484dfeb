/* A program with getch() runs without a console, where each system("pause") would open a window. */
#ifdef _WIN32
#include <stdlib.h>
#define system(command) 0
#endif
