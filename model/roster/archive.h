#pragma once

#include <QHash>
#include <QStringList>
#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

/// Zip files and the XML in them, read within the limits on size and nesting. All here throws an Error for bad input.
namespace adjutant::roster {

/// Throws the Error that names the limit on a file's size.
[[noreturn]] void refuseAsTooLarge();

class Archive {
public:
    explicit Archive(QByteArray bytes);

    /// Without folders, and without what macOS adds.
    QStringList names() const;
    /// These two take a name in any case, and with either slash.
    bool has(const QString& name) const;
    QByteArray read(const QString& name);

private:
    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    QHash<QString, quint64> places_;
    qsizetype unzipped_ = 0;
};

/// Walks a document once, with no tree in memory. It starts on the root element.
class Xml {
public:
    explicit Xml(const QByteArray& bytes);
    explicit Xml(const QString& text);

    bool is(const char* name) const { return reader_.name() == QLatin1String(name); }
    QString name() const { return reader_.name().toString(); }
    /// Whatever its prefix.
    QString attribute(const char* name) const;
    int line() const { return static_cast<int>(reader_.lineNumber()); }

    /// Each of these reads to the end of the present element. `visit` may leave a child unread.
    void eachChild(const std::function<void()>& visit);
    void eachChild(const char* name, const std::function<void()>& visit);
    QString text();
    /// `standIn` gives the text that an element within stands for.
    QString text(const std::function<QString()>& standIn);

private:
    void findRoot();
    QXmlStreamReader::TokenType next();

    QXmlStreamReader reader_;
    int depth_ = 0;
};

} // namespace adjutant::roster
