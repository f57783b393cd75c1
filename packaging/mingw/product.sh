# shellcheck shell=bash
# shellcheck disable=SC2154,SC2016 # names come from common.sh and libraries.sh, and NSIS and dpkg have their own
# Builds Adjutant for Windows, gathers what goes with it, and packs it.

readonly out=$top/build/windows
version=$(sed -n 's/^project(Adjutant VERSION \([0-9.]*\).*/\1/p' "$top/CMakeLists.txt")
readonly version files=$out/Adjutant-$version
readonly installer=$files-setup.exe portable=$files-windows.zip

configure_for_windows() {
    local options=("$@")
    [[ -f $out/build.ninja ]] || options=(-DADJUTANT_TESTS=OFF "$@")
    # The static libraries do not say what they need themselves.
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -S "$top" -B "$out" "${cross_options[@]}" -DCMAKE_UNITY_BUILD=ON \
        -DADJUTANT_STRICT=OFF -DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=$host_cmake_folder" \
        "-DQt6LinguistTools_DIR=$host_cmake_folder/Qt6LinguistTools" \
        "-DCMAKE_CXX_FLAGS=-isystem $prefix/include -Wa,-mbig-obj --param=ggc-min-heapsize=1500000" \
        "-DCMAKE_CXX_STANDARD_LIBRARIES=-lz -lws2_32" \
        -DCMAKE_EXE_LINKER_FLAGS=-s -DCMAKE_CROSSCOMPILING_EMULATOR=wine "${options[@]}"
}

gather_licences() {
    local package name folder=$files/licences
    mkdir "$folder"
    cp "$top/LICENSE" "$folder/Adjutant.txt"
    {
        echo "Adjutant was built with these source packages of Debian's, which 'apt-get source' fetches."
        echo "packaging/windows, in Adjutant's own source, builds it again with other versions of any of them."
        echo
    } >"$folder/SOURCES.txt"
    for package in "${shipped_libraries[@]}"; do
        cat "$cache/src/$package.origin" >>"$folder/SOURCES.txt"
        for name in debian/copyright LICENCE LICENSE Readme.markdown none; do
            [[ -f $cache/src/$package/$name ]] && break
        done
        cp "$cache/src/$package/$name" "$folder/$package.txt"
    done
    for package in gcc-mingw-w64-base gcc-12-base mingw-w64-common libz-mingw-w64 qt6-translations-l10n fonts-inter nsis; do
        dpkg-query --show --showformat='${source:Package} ${source:Version}\n' "$package" >>"$folder/SOURCES.txt"
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    for name in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-1.1; do # which Debian's files refer to
        cp "/usr/share/common-licenses/$name" "$folder/$name.txt"
    done
}

gather_files() {
    local name language
    rm -rf "$files"
    mkdir -p "$files"/{fonts,translations}
    cp "$out"/bin/adjutant{,-cli}.exe "$qt"/bin/Qt6{Core,Gui,Widgets,Sql,PrintSupport}.dll "/usr/$host/lib/zlib1.dll" "$files"
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        cp "$("$host-g++-posix" "-print-file-name=$name.dll")" "$files"
    done
    for name in platforms/qwindows sqldrivers/qsqlite imageformats/qjpeg imageformats/qgif; do
        install -D "$qt/plugins/$name.dll" "$files/plugins/$name.dll"
    done
    find "$files" -name '*.dll' -exec "$host-strip" {} +
    # With FreeType, text has the weights and widths that the widget tests see, and is not drawn thin.
    printf '[Paths]\nPrefix = .\n[Platforms]\nWindowsArguments = fontengine=freetype\n' >"$files/qt.conf"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,Medium,SemiBold,Bold,BoldItalic}.otf "$files/fonts"
    for language in "$top"/translations/*/language.toml; do
        cp "/usr/share/qt6/translations/qtbase_$(basename "${language%/*}").qm" "$files/translations"
    done
    cmake --install "$out" --component manual --prefix "$files" >/dev/null
    /usr/bin/python3 "$top/packaging/mingw/manual_as_html.py" "$files/manual"
    gather_licences
}

make_installer_and_zip() {
    # The uninstaller removes these by name, so that a battle saved among them stays.
    {
        find "$files" -type f -printf 'Delete "$INSTDIR/%P"\n'
        find "$files" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n'
    } | tr / '\134' >"$out/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DFILES=$files" "-DREMOVALS=$out/removals.nsh" \
        "-DINSTALLER=$installer" "$top/packaging/mingw/installer.nsi"
    rm -f "$portable"
    (cd "$out" && zip -qr "$portable" "${files##*/}")
}
