#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <cstdint>

namespace adjutant {

/// An answer, a result or a field as it is stored. Rules read it through a typed Question, not directly.
class Value {
public:
    enum class Type : std::uint8_t { None, Bool, Number, String, List };

    Value() = default;
    Value(bool yes) : type_(Type::Bool), number_(yes ? 1 : 0) {}
    Value(int number) : type_(Type::Number), number_(number) {}
    Value(double number) : type_(Type::Number), number_(number) {}
    Value(QString string) : type_(Type::String), string_(std::move(string)) {}
    Value(const char* string) : Value(QString::fromUtf8(string)) {}
    Value(QStringList list) : type_(Type::List), list_(std::move(list)) {}

    Type type() const { return type_; }
    bool isNone() const { return type_ == Type::None; }
    bool toBool() const { return number_ != 0; }
    int toInt() const;
    double toDouble() const { return number_; }
    const QString& toString() const { return string_; }
    const QStringList& toList() const { return list_; }
    /// As a command line would spell it: "true", "7.5", "rout", "k1,k2".
    QString spelling() const;

    QJsonValue toJson() const;
    static Value fromJson(const QJsonValue& json);

    bool operator==(const Value& other) const;

private:
    Type type_ = Type::None;
    double number_ = 0;
    QString string_;
    QStringList list_;
};

using Fields = QMap<QString, Value>;

QJsonObject toJson(const Fields& fields);
Fields fieldsFromJson(const QJsonObject& json);

} // namespace adjutant
