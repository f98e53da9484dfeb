/* The names that Visual Studio's console template has for `main` and `char`. */
#pragma once
#define _tmain main
typedef char _TCHAR;
