#pragma once

#include "model/battle/journal.h"
#include "phone/addresses.h"

namespace adjutant::phone {

/// The secrets of one battle's seats, and where it was last served. They are kept in a file that only this user can
/// read, and never in the battle's own, so they outlast a restart and go with no copy.
class Links {
public:
    /// Reads what `folder` holds for the battle at that path. What is damaged, or was for another battle that had the
    /// same path, gives way to new secrets. It writes nothing.
    Links(const QString& folder, const QString& battlePath, const Journal& journal);

    /// By seat.
    const QMap<QString, QString>& secrets() const { return kept_.secrets; }
    const std::optional<Address>& address() const { return kept_.address; }
    /// 0 if it has never been served.
    quint16 port() const { return kept_.port; }

    /// Each of these three is on disk when it returns, or throws an Error and has changed nothing. This one gives a
    /// secret to each seat that has none, and forgets those of seats that have gone.
    void follow(const Journal& journal);
    void revoke(const QString& seat);
    void setPlace(const Address& address, quint16 port);

private:
    struct Kept {
        QString battle; ///< tells it from another at the same path
        QMap<QString, QString> secrets;
        std::optional<Address> address;
        quint16 port = 0;

        bool operator==(const Kept&) const = default;
    };
    void keep(const Kept& kept);

    QString path_;
    Kept kept_;
};

/// Beside that library.
QString linksFolder(const QString& libraryPath);

} // namespace adjutant::phone
