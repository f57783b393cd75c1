// These take the place of the C library's, in this program and in the libraries that it loads.
#include "tests/model/power/disk.h"

#include <cerrno>
#include <cstdio>
#include <dlfcn.h>
#include <unistd.h>

namespace {

using adjutant::test::Disk;

template <class Result, class... Arguments>
Result passOn(const char* name, bool writes, Arguments... arguments) {
    const Result result = reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
    const int cause = errno;
    Disk::called(-1, writes);
    errno = cause;
    return result;
}

} // namespace

extern "C" {

ssize_t pwrite64(int handle, const void* bytes, size_t count, off64_t place) {
    return passOn<ssize_t>("pwrite64", true, handle, bytes, count, place);
}

int ftruncate64(int handle, off64_t size) noexcept {
    return passOn<int>("ftruncate64", true, handle, size);
}

int unlink(const char* path) noexcept {
    return passOn<int>("unlink", false, path);
}

int rename(const char* from, const char* to) noexcept {
    return passOn<int>("rename", false, from, to);
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept {
    return passOn<int>("renameat2", false, fromFolder, from, toFolder, to, flags);
}

/// The real disk need not be waited for.
int fsync(int handle) {
    Disk::called(handle, false);
    return 0;
}

int fdatasync(int handle) {
    return fsync(handle);
}
}
