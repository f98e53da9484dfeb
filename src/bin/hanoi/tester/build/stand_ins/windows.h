/* The little of Windows that courses use. Nobody watches, so there is nothing to wait for. */
#pragma once
#include <stdlib.h>
#include <string.h>
typedef unsigned long DWORD;
static void Sleep(DWORD milliseconds) { (void)milliseconds; }
