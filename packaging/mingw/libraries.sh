# shellcheck shell=bash
# shellcheck disable=SC2154,SC2034 # it shares names with common.sh and product.sh
# Builds Qt and the other libraries for Windows from Debian's sources, once, in a cache outside the checkout.

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/adjutant/windows
readonly prefix=$cache/prefix qt=$cache/build/qt6-base host=x86_64-w64-mingw32
readonly jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
readonly shipped_libraries=(
    sqlite3 libpng1.6 libjpeg-turbo pcre2 qt6-base fmtlib spdlog libzip libcsv freexl libmicrohttpd qr-code-generator
)
# -O1 has most of the speed of -O2 and takes much less time to compile.
readonly optimised='-O1 -DNDEBUG'
readonly cross_options=(
    -G Ninja --log-level=WARNING -Wno-dev "-DCMAKE_TOOLCHAIN_FILE=$cache/toolchain.cmake" "-DCMAKE_FIND_ROOT_PATH=$prefix;$qt"
    -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=$optimised" "-DCMAKE_CXX_FLAGS_RELEASE=$optimised"
)
host_cmake_folder=/usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH 2>/dev/null || true)/cmake
readonly host_cmake_folder

# apt with source lists of its own, so that the system's are left alone and no root is needed.
source_apt() {
    "$1" -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$cache/apt/lists" \
        -o "Dir::Cache=$cache/apt" -o "APT::Sandbox::User=$(id -un)" "${@:2}"
}

update_source_lists_once() {
    [[ -f $cache/apt/sources.list && ! $(find "$cache/apt/sources.list" -mmin +60) ]] && return
    mkdir -p "$cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Created-By: Packages' | sort -u |
        sed 's|^|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] |' >"$cache/apt/sources.list"
    source_apt apt-get update -qq
}

# fetch PACKAGE: unpacks the newest source that the mirror has into src/PACKAGE, and says in src/PACKAGE.origin which it was.
fetch() {
    local package=$1 folder=$cache/src/$1 version versions tarball
    [[ -f $folder.origin ]] && return
    update_source_lists_once
    rm -rf "$folder"
    cd "$cache/downloads" || return
    mapfile -t versions < <(source_apt apt-cache showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -urV)
    for version in "${versions[@]}"; do
        if source_apt apt-get source -qq --download-only --only-source "$package=$version"; then
            dpkg-source --no-copy --extract "${package}_${version#*:}.dsc" "$folder"
            [[ $version == "${versions[0]}" ]] || version+=" (Debian's newer ${versions[0]} could not be had)"
            echo "$package $version" >"$folder.origin"
            return
        fi
    done
    for tarball in "${package}"_*.orig.tar.?z; do # apt has checked whatever did arrive
        [[ -f $tarball ]] || break
        mkdir "$folder"
        tar -xf "$tarball" -C "$folder" --strip-components=1
        version=${tarball#*_}
        echo "$package ${version%.orig*} (Debian's patches could not be had)" >"$folder.origin"
        return
    done
    echo "The source of $package cannot be had from this system's Debian mirror." >&2
    return 1
}

# The recipes run in their build folder, with $src set.

with_cmake() {
    cmake -S "$src" -B . "${cross_options[@]}" "-DCMAKE_INSTALL_PREFIX=$prefix" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build . --parallel "$jobs" --target install
}

# by_hand LIBRARY HEADER SOURCE [FLAG...]: for a library of one file.
by_hand() {
    # shellcheck disable=SC2086 # several flags
    "$host-gcc-posix" $optimised "${@:4}" -c "$3" -o "$1.o"
    "$host-ar" rcs "$prefix/lib/lib$1.a" "$1.o"
    cp "$2" "$prefix/include"
}

recipe_sqlite3() {
    [[ -f Makefile ]] || "$src/configure" --disable-tcl CFLAGS=-O0
    make sqlite3.c
    by_hand sqlite3 sqlite3.h sqlite3.c -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_SECURE_DELETE \
        -DSQLITE_MAX_VARIABLE_NUMBER=250000 -DSQLITE_OMIT_LOAD_EXTENSION
}

recipe_libpng1.6() {
    with_cmake -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
}

recipe_libjpeg-turbo() {
    cmake -S "$src" -B . "${cross_options[@]}" "-DCMAKE_INSTALL_PREFIX=$prefix" \
        -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DWITH_SIMD=OFF
    cmake --build . --parallel "$jobs" --target jpeg-static
    cp libjpeg.a "$prefix/lib"
    cp jconfig.h "$src"/{jpeglib,jmorecfg,jerror}.h "$prefix/include"
}

recipe_pcre2() {
    with_cmake -DPCRE2_BUILD_PCRE2_8=OFF -DPCRE2_BUILD_PCRE2_16=ON -DPCRE2_SUPPORT_JIT=ON -DPCRE2_BUILD_TESTS=OFF \
        -DPCRE2_BUILD_PCRE2GREP=OFF
    # Qt's search for it does not learn that it is static.
    sed -i '1i #define PCRE2_STATIC 1' "$prefix/include/pcre2.h"
    rm -rf "$prefix/cmake"
}

recipe_fmtlib() {
    with_cmake -DFMT_TEST=OFF -DFMT_DOC=OFF
}

recipe_spdlog() {
    with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF -DSPDLOG_BUILD_TESTS=OFF
}

recipe_libzip() {
    with_cmake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF
}

recipe_libcsv() {
    by_hand csv "$src/csv.h" "$src/libcsv.c"
}

recipe_freexl() {
    touch config.h localcharset.h
    by_hand freexl "$src/headers/freexl.h" "$src/src/freexl.c" -I. "-I$src/headers" "-I$top/packaging/mingw" \
        "-DVERSION=\"$(cut -d' ' -f2 "$src.origin")\""
}

recipe_libmicrohttpd() {
    "$src/configure" "--host=$host" "--prefix=$prefix" "CC=$host-gcc-posix" "CFLAGS=$optimised" \
        --disable-{shared,https,doc,examples,curl,nls,dependency-tracking}
    make --jobs "$jobs" --directory src/microhttpd install
    cp "$src/src/include/microhttpd.h" "$prefix/include"
}

recipe_qr-code-generator() {
    by_hand qrcodegencpp "$src/cpp/qrcodegen.hpp" "$src/cpp/qrcodegen.cpp"
    mkdir -p "$prefix/include/qrcodegen" # where Debian puts it
    mv "$prefix/include/qrcodegen.hpp" "$prefix/include/qrcodegen"
}

recipe_googletest() {
    with_cmake
}

# Qt is used from its build folder, so that only the parts named here need building.
recipe_qt6-base() {
    local off=(
        network dbus xml concurrent opengl dynamicgl vulkan tabletevent icu zstd glib pkg_config
        sql_odbc sql_psql sql_mysql sql_ibase sql_oci sql_db2 sqlmodel
        system_freetype system_harfbuzz system_doubleconversion system_libb2 system_textmarkdownreader
        sharedmemory systemsemaphore jalalicalendar islamiccivilcalendar
        transposeproxymodel concatenatetablesproxymodel identityproxymodel
        movie textodfwriter textmarkdownwriter systemtrayicon undocommand undostack undogroup undoview
        style_windowsvista mdiarea dockwidget toolbar toolbox wizard lcdnumber dial fontcombobox fontdialog columnview
        datawidgetmapper splashscreen commandlinkbutton errormessage keysequenceedit printpreviewwidget printpreviewdialog
    )
    local on=(system_zlib system_png system_jpeg system_pcre2 system_sqlite printdialog accessibility) feature features=()
    for feature in "${off[@]}"; do features+=("-DFEATURE_$feature=OFF"); done
    for feature in "${on[@]}"; do features+=("-DFEATURE_$feature=ON"); done
    cmake -S "$src" -B . "${cross_options[@]}" "-DCMAKE_INSTALL_PREFIX=$qt" -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON \
        -DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=$host_cmake_folder" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF -DINPUT_opengl=no \
        "-DCMAKE_PROJECT_QtBase_INCLUDE=$cache/qt-unity.cmake" -DCMAKE_AUTOGEN_ORIGIN_DEPENDS=OFF \
        '-DCMAKE_CXX_FLAGS=-w -Wa,-mbig-obj' "${features[@]}"
    cmake --build . --parallel "$jobs" --target Core Gui Widgets Sql PrintSupport Test EntryPointImplementation \
        QWindowsIntegrationPlugin QOffscreenIntegrationPlugin QSQLiteDriverPlugin QJpegPlugin QGifPlugin -- -k 0
}

# library PACKAGE: follows its recipe, unless that very recipe has been followed. An interrupted build goes on where it stopped.
library() {
    local src=$cache/src/$1 folder=$cache/build/$1 recipe file
    recipe=$(declare -f "recipe_$1")
    [[ -f $folder.done && $(<"$folder.done") == "$recipe" ]] && return
    echo "Building $1 for Windows (log: $folder.log)"
    mkdir -p "$folder" "$cache"/{downloads,src} "$prefix"/{include,lib}
    # The cache outlives the checkout, so it has its own copies.
    for file in toolchain.cmake qt-unity.cmake thread_exit.c; do
        cmp -s "$top/packaging/mingw/$file" "$cache/$file" || cp "$top/packaging/mingw/$file" "$cache"
    done
    (
        trap '(($? == 0)) || tail -n 30 "$folder.log" | cut -c -240 >&3' EXIT
        fetch "$1"
        cd "$folder" || exit
        "recipe_$1"
    ) 3>&2 >"$folder.log" 2>&1
    echo "$recipe" >"$folder.done"
}
