/* As much of iconv as FreeXL calls, on Windows' own code pages: from one of them, or from UTF-16, into UTF-8. */
#pragma once

#include <stdlib.h>
#include <string.h>

__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned, unsigned long, const char*, int, wchar_t*, int);
__declspec(dllimport) int __stdcall WideCharToMultiByte(unsigned, unsigned long, const wchar_t*, int, char*, int,
                                                        const char*, int*);

typedef void* iconv_t;
enum { code_page_utf16 = 1200, code_page_mac = 10000, code_page_ascii = 20127, code_page_utf8 = 65001 };

static inline iconv_t iconv_open(const char* to, const char* from) {
    const size_t page = strcmp(from, "UTF-16LE") == 0   ? code_page_utf16
                        : strcmp(from, "MacRoman") == 0 ? code_page_mac
                        : strcmp(from, "ASCII") == 0    ? code_page_ascii
                        : strncmp(from, "CP", 2) == 0   ? atoi(from + 2)
                                                        : 0;
    return (iconv_t)(page != 0 && strcmp(to, "UTF-8") == 0 ? page : (size_t)-1);
}

static inline int iconv_close(iconv_t converter) {
    (void)converter;
    return 0;
}

static inline size_t iconv(iconv_t converter, const char** in, size_t* in_left, char** out, size_t* out_left) {
    if (*in_left == 0)
        return 0;
    wchar_t* wide = calloc(*in_left, sizeof(wchar_t));
    if (!wide)
        return (size_t)-1;
    int count = (int)(*in_left / 2);
    if ((size_t)converter == code_page_utf16)
        memcpy(wide, *in, *in_left);
    else
        count = MultiByteToWideChar((unsigned)(size_t)converter, 0, *in, (int)*in_left, wide, (int)*in_left);
    const int written = WideCharToMultiByte(code_page_utf8, 0, wide, count, *out, (int)*out_left, NULL, NULL);
    free(wide);
    if (written == 0)
        return (size_t)-1;
    *in += *in_left;
    *in_left = 0;
    *out += written;
    *out_left -= written;
    return 0;
}
