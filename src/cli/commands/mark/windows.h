/* What students' programs take from Windows, for a system that lacks it. Nothing here waits or draws. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef char _TCHAR;
typedef struct { short X, Y; } COORD;

#define __int64 long long
#define _tmain main
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 0
#define GetStdHandle(which) ((HANDLE) 0)
#define SetConsoleCursorPosition(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTitle(...) 1
#define Sleep(time) ((void) 0)
#define _sleep(time) ((void) 0)
#define sleep(time) 0
#define usleep(time) 0
#define system(command) 0
#define getch getchar
#define _getch getchar
#define printf_s printf
#define sprintf_s snprintf

/* After each %c, %s or %[ comes the size of its buffer, which scanf does not take. */
static int scanf_s(const char *format, ...) {
    void *places[8] = {0};
    int count = 0;
    const char *at = format;
    va_list given;
    va_start(given, format);
    while (count < 8 && (at = strchr(at, '%'))) {
        int is_stored = *++at != '%' && *at != '*';
        at += strspn(at, "*0123456789hlL");
        if (is_stored) places[count++] = va_arg(given, void *);
        if (is_stored && *at && strchr("cs[", *at)) va_arg(given, unsigned);
        if (*at) at++;
    }
    va_end(given);
    return scanf(format, places[0], places[1], places[2], places[3], places[4], places[5], places[6], places[7]);
}
