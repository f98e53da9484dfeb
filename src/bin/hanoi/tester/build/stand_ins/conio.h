/* The keys come from the input, and there is no screen to clear. */
#pragma once
#include <stdio.h>
static int getch(void) { return getchar(); }
static int getche(void) { return getchar(); }
static int kbhit(void) { return 1; }
static void clrscr(void) {}
#define _getch getch
#define _getche getche
#define _kbhit kbhit
