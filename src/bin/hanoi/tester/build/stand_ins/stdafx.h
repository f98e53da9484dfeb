/* A project's precompiled header that was not handed in, with what those usually include. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <tchar.h>
#ifdef __cplusplus
#include <iostream>
#endif
