#include "model/base/file_name.h"

#include <QDir>
#include <QRegularExpression>

#ifdef Q_OS_WIN
// windows.h would define ordinary words as macros for every file that is compiled together with this one.
extern "C" __declspec(dllimport) int __stdcall SetFileAttributesW(const wchar_t* path, unsigned long attributes);
#endif

namespace adjutant {
namespace {

/// Whatever follows it after a dot, such a name is a device's.
QString deviceNamedBy(const QString& fileName) {
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³])(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return device.match(fileName).captured();
}

} // namespace

QString portableFileName(QString title) {
    static const QRegularExpression refused(R"([<>:"/\\|?*\p{C}])");
    static const QRegularExpression edges(R"(^[. ]+|[. ]+$)");
    constexpr int longest = 60;
    title = title.replace(refused, " ").simplified();
    if (title.size() > longest)
        title.truncate(title[longest].isLowSurrogate() ? longest - 1 : longest);
    title.remove(edges);
    if (const QString device = deviceNamedBy(title); !device.isEmpty())
        title.insert(device.size(), u'_');
    return title;
}

Text faultOnWindows(const QString& fileName) {
    static const QRegularExpression refused(R"([<>:"|?*\x00-\x1f])");
    if (fileName.contains(refused))
        return msg("Windows allows none of < > : \" | ? * in a file's name");
    if (fileName.endsWith(u'.') || fileName.endsWith(u' '))
        return msg("Windows allows no dot or space at the end of a file's name");
    if (const QString device = deviceNamedBy(fileName); !device.isEmpty())
        return msg("Windows keeps the name %1 for a device", device);
    return {};
}

Text faultOfFileName([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    return faultOnWindows(QFileInfo(path).fileName());
#else
    return {};
#endif
}

void hideDotFile([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    constexpr unsigned long hidden = 2;
    SetFileAttributesW(QDir::toNativeSeparators(path).toStdWString().c_str(), hidden);
#endif
}

} // namespace adjutant
