#include "tests/app/windows_disk.h"

#ifdef Q_OS_WIN

#include <QDir>
#include <qt_windows.h>

#include <cstring>
#include <stdexcept>
#include <vector>

namespace adjutant::test {
namespace {

qint64 largestFile = 0;
QString closedFolder;

BOOL WINAPI writeWithinLimit(HANDLE file, const void* bytes, DWORD size, DWORD* written, OVERLAPPED* place) {
    if (GetFileType(file) == FILE_TYPE_DISK) {
        LARGE_INTEGER start{};
        if (place)
            start.QuadPart = (qint64{place->OffsetHigh} << 32) | place->Offset;
        else
            SetFilePointerEx(file, {}, &start, FILE_CURRENT);
        if (start.QuadPart + size > largestFile) {
            *written = 0;
            SetLastError(ERROR_DISK_FULL);
            return FALSE;
        }
    }
    return WriteFile(file, bytes, size, written, place);
}

HANDLE WINAPI createElsewhere(const wchar_t* path, DWORD access, DWORD sharing, SECURITY_ATTRIBUTES* security,
                              DWORD disposition, DWORD flags, HANDLE pattern) {
    if (disposition != OPEN_EXISTING && QString::fromWCharArray(path).contains(closedFolder, Qt::CaseInsensitive) &&
        GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES) {
        SetLastError(ERROR_ACCESS_DENIED);
        return INVALID_HANDLE_VALUE;
    }
    return CreateFileW(path, access, sharing, security, disposition, flags, pattern);
}

/// Where a library that is loaded keeps the address of a function that it imports.
ULONG_PTR* importOf(const char* library, const char* function) {
    if (char* base = reinterpret_cast<char*>(GetModuleHandleA(library))) {
        const auto* head =
            reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
        const DWORD table = head->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
        for (auto* from = reinterpret_cast<IMAGE_IMPORT_DESCRIPTOR*>(base + table); from->Name != 0; ++from) {
            auto* address = reinterpret_cast<ULONG_PTR*>(base + from->FirstThunk);
            for (auto* name = reinterpret_cast<ULONG_PTR*>(base + from->OriginalFirstThunk); *name != 0;
                 ++name, ++address)
                if (!IMAGE_SNAP_BY_ORDINAL(*name) &&
                    std::strcmp(base + *name + offsetof(IMAGE_IMPORT_BY_NAME, Name), function) == 0)
                    return address;
        }
    }
    throw std::logic_error(std::string(library) + " is not loaded, or does not call " + function);
}

ULONG_PTR exchangeImport(ULONG_PTR* import, ULONG_PTR address) {
    DWORD protection = 0;
    VirtualProtect(import, sizeof(*import), PAGE_READWRITE, &protection);
    const ULONG_PTR before = std::exchange(*import, address);
    VirtualProtect(import, sizeof(*import), protection, &protection);
    return before;
}

UntilItGoes standInFor(const char* function, ULONG_PTR standIn) {
    std::vector<std::pair<ULONG_PTR*, ULONG_PTR>> changed;
    for (ULONG_PTR* import : {importOf("Qt6Core.dll", function), importOf("qsqlite.dll", function)})
        changed.emplace_back(import, exchangeImport(import, standIn));
    return UntilItGoes([changed] {
        for (const auto& [import, address] : changed)
            exchangeImport(import, address);
    });
}

} // namespace

UntilItGoes limitFilesTo(qint64 bytes) {
    largestFile = bytes;
    return standInFor("WriteFile", reinterpret_cast<ULONG_PTR>(writeWithinLimit));
}

UntilItGoes refuseNewFilesIn(const QString& folder) {
    closedFolder = QDir::toNativeSeparators(folder + u'/');
    return standInFor("CreateFileW", reinterpret_cast<ULONG_PTR>(createElsewhere));
}

} // namespace adjutant::test

#endif
