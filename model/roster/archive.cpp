#include "model/roster/archive.h"

#include "model/base/error.h"
#include "model/base/late_library.h"
#include "model/base/limits.h"
#include "model/roster/code_pages.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <zip.h>

#include <array>

namespace adjutant::roster {
namespace {

/// A level of a roster is two elements, a list and its item, and the deepest holds a profile.
constexpr int deepestElement = 2 * limits::nesting + 8;

[[noreturn]] void refuseAsDamaged(zip_error_t* failure) {
    throw Error(msg("The zip file is cut short or damaged (%1)", QString::fromUtf8(LATE(zip_error_strerror)(failure))));
}

QString keyOf(const QString& name) {
    const QString key = name.toCaseFolded().replace(u'\\', u'/');
    return key.startsWith(u'/') ? key.mid(1) : key;
}

} // namespace

void refuseAsTooLarge() {
    throw Error(msg("larger than the limit of %1 MB", limits::fileBytes >> 20));
}

Archive::Archive(QByteArray bytes) : bytes_(std::move(bytes)), zip_(nullptr, LATE(zip_discard)) {
    zip_error_t failure;
    LATE(zip_error_init)(&failure);
    const auto release = qScopeGuard([&] { LATE(zip_error_fini)(&failure); });
    zip_source_t* source = LATE(zip_source_buffer_create)(bytes_.constData(), bytes_.size(), 0, &failure);
    zip_.reset(source ? LATE(zip_open_from_source)(source, ZIP_RDONLY, &failure) : nullptr);
    if (!zip_) {
        LATE(zip_source_free)(source);
        refuseAsDamaged(&failure);
    }
    for (zip_int64_t index = 0; index < LATE(zip_get_num_entries)(zip_.get(), 0); ++index)
        places_.insert(keyOf(QString::fromUtf8(LATE(zip_get_name)(zip_.get(), index, 0))), index);
}

bool Archive::has(const QString& name) const {
    return places_.contains(keyOf(name));
}

QStringList Archive::names() const {
    QStringList found;
    for (zip_int64_t index = 0; index < LATE(zip_get_num_entries)(zip_.get(), 0); ++index)
        if (const QString name = QString::fromUtf8(LATE(zip_get_name)(zip_.get(), index, 0));
            !name.endsWith(u'/') && !name.startsWith("__MACOSX/") && !name.endsWith(".DS_Store"))
            found << name;
    return found;
}

QByteArray Archive::read(const QString& name) {
    if (!has(name))
        throw Error(msg("The zip file is cut short or damaged (%1)", msg("it has no “%1”", name.left(60))));
    zip_stat_t stated;
    if (LATE(zip_stat_index)(zip_.get(), places_[keyOf(name)], 0, &stated) != 0)
        refuseAsDamaged(LATE(zip_get_error)(zip_.get()));
    if (stated.size > static_cast<zip_uint64_t>(limits::fileBytes))
        refuseAsTooLarge();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(LATE(zip_fopen_index)(zip_.get(), stated.index, 0),
                                                                 LATE(zip_fclose));
    if (!file)
        refuseAsDamaged(LATE(zip_get_error)(zip_.get()));
    QByteArray bytes;
    std::array<char, 65536> piece{};
    while (const zip_int64_t size = LATE(zip_fread)(file.get(), piece.data(), piece.size())) {
        if (size < 0)
            refuseAsDamaged(LATE(zip_file_get_error)(file.get()));
        unzipped_ += size; // the stated size may be false
        if (unzipped_ > limits::fileBytes)
            refuseAsTooLarge();
        bytes.append(piece.data(), size);
    }
    return bytes;
}

Xml::Xml(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^<\?xml[^>]*encoding\s*=\s*["']([\w-]+))");
    constexpr int longestDeclaration = 200;
    const QString encoding = declaration.match(QString::fromLatin1(bytes.left(longestDeclaration))).captured(1);
    if (const auto text = fromCodePage(encoding, bytes))
        reader_.addData(*text);
    else
        reader_.addData(bytes);
    findRoot();
}

Xml::Xml(const QString& text) : reader_(text) {
    findRoot();
}

void Xml::findRoot() {
    while (next() != QXmlStreamReader::StartElement)
        if (reader_.isDTD() && !reader_.entityDeclarations().isEmpty())
            throw Error(msg("This is not a roster: it declares XML entities"));
}

QXmlStreamReader::TokenType Xml::next() {
    const auto token = reader_.readNext();
    if (reader_.error() == QXmlStreamReader::PrematureEndOfDocumentError || token == QXmlStreamReader::EndDocument)
        throw Error(msg("The file is cut short: it ends on line %1, in the middle of its XML", line()));
    if (reader_.hasError())
        throw Error(msg("The XML is damaged on line %1: %2", line(), reader_.errorString()));
    depth_ += (token == QXmlStreamReader::StartElement) - (token == QXmlStreamReader::EndElement);
    if (depth_ > deepestElement)
        throw Error(msg("nested deeper than the limit of %1", limits::nesting));
    return token;
}

QString Xml::attribute(const char* name) const {
    for (const QXmlStreamAttribute& attribute : reader_.attributes())
        if (attribute.name() == QLatin1String(name))
            return attribute.value().toString();
    return {};
}

void Xml::eachChild(const std::function<void()>& visit) {
    for (const int own = depth_; depth_ >= own;)
        if (next() == QXmlStreamReader::StartElement && depth_ == own + 1)
            visit();
}

void Xml::eachChild(const char* name, const std::function<void()>& visit) {
    eachChild([&] {
        if (is(name))
            visit();
    });
}

QString Xml::text() {
    return text([] { return QString(); });
}

QString Xml::text(const std::function<QString()>& standIn) {
    QString found;
    for (const int own = depth_; depth_ >= own;) {
        if (const auto token = next(); token == QXmlStreamReader::Characters)
            found += reader_.text();
        else if (token == QXmlStreamReader::StartElement)
            found += standIn();
    }
    return found;
}

} // namespace adjutant::roster
