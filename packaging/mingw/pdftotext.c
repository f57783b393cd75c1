/* Stands for "pdftotext - -" in the tests under wine, which can start Debian's program but cannot pipe to it. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static void pour(FILE* from, FILE* to) {
    for (int byte = 0; (byte = getc(from)) != EOF;)
        putc(byte, to);
}

int main(void) {
    LONG(WINAPI * spawn)(char* const*, int) = (void*)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    char*(CDECL * unix_name)(const WCHAR*) =
        (void*)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    WCHAR folder[MAX_PATH], pdf[MAX_PATH], text[MAX_PATH];
    if (!spawn || !unix_name || !GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"pdf", 0, pdf) ||
        !GetTempFileNameW(folder, L"txt", 0, text))
        return 1;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    FILE* file = _wfopen(pdf, L"wb");
    pour(stdin, file);
    fclose(file);
    char* const command[] = {"pdftotext", unix_name(pdf), unix_name(text), NULL};
    const int status = spawn(command, TRUE);
    file = _wfopen(text, L"rb");
    pour(file, stdout);
    fclose(file);
    DeleteFileW(pdf);
    DeleteFileW(text);
    return status;
}
