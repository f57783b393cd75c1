#include "phone/links.h"

#include "model/base/json.h"
#include "model/base/write_file.h"
#include "model/table/viewer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>

namespace adjutant::phone {
namespace {

constexpr std::size_t secretWords = 5; // of 32 bits
constexpr qsizetype secretLength = 27;

QString newSecret() {
    std::array<quint32, secretWords> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof(bits))
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

/// Two battles differ in when they began, once they have.
QString identityOf(const Journal& journal) {
    return journal.start().name + u'\n' + (journal.size() == 0 ? QString() : QString::number(journal.entry(1).time));
}

} // namespace

QString linksFolder(const QString& libraryPath) {
    return QFileInfo(libraryPath).absoluteDir().filePath("phones");
}

Links::Links(const QString& folder, const QString& battlePath, const Journal& journal) {
    const QByteArray place = QFileInfo(battlePath).canonicalFilePath().toUtf8();
    path_ = folder + u'/' + QCryptographicHash::hash(place, QCryptographicHash::Sha256).toHex().left(32) + ".json";
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly))
        return;
    try {
        const QJsonObject read = json::parseObject(file.readAll());
        Kept kept{json::string(read, "battle"),
                  {},
                  Address::from(json::string(read, "address")),
                  static_cast<quint16>(json::integer(read, "port"))};
        const QJsonObject secrets = json::object(read, "secrets");
        for (auto secret = secrets.begin(); secret != secrets.end(); ++secret)
            if (secret->toString().size() == secretLength)
                kept.secrets.insert(secret.key(), secret->toString());
        if (kept.battle.contains(u'\n') && identityOf(journal).startsWith(kept.battle))
            kept_ = kept;
    } catch (const Error& error) {
        qWarning("The phones' links are made afresh: %s", error.what());
    }
}

void Links::follow(const Journal& journal) {
    Kept changed{identityOf(journal), {}, kept_.address, kept_.port};
    for (const Viewer& seat : Viewer::seatsOf(journal.battle()))
        changed.secrets.insert(seat.id(), kept_.secrets.contains(seat.id()) ? kept_.secrets[seat.id()] : newSecret());
    keep(changed);
}

void Links::revoke(const QString& seat) {
    Kept changed = kept_;
    changed.secrets.insert(seat, newSecret());
    keep(changed);
}

void Links::setPlace(const Address& address, quint16 port) {
    keep({kept_.battle, kept_.secrets, address, port});
}

void Links::keep(const Kept& kept) {
    if (kept == kept_)
        return;
    QJsonObject secrets;
    for (auto secret = kept.secrets.begin(); secret != kept.secrets.end(); ++secret)
        secrets.insert(secret.key(), *secret);
    const QString folder = QFileInfo(path_).path();
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(msg("The links cannot be kept in %1", QDir::toNativeSeparators(folder)));
    writeFile(path_, json::compact({{"battle", kept.battle},
                                    {"secrets", secrets},
                                    {"address", kept.address ? kept.address->toString() : QString()},
                                    {"port", kept.port}}));
    kept_ = kept;
}

} // namespace adjutant::phone
