#include "model/base/text.h"

#include "model/base/direction.h"
#include "model/base/json.h"
#include "model/base/key_names.h"
#include "model/base/language.h"

namespace adjutant {
namespace {

QString withoutMeaning(QString wording) {
    if (const auto mark = wording.indexOf(u"##"); mark >= 0)
        wording.truncate(mark);
    return wording;
}

QString inLocalKeys([[maybe_unused]] const QByteArray& id, QString wording) {
#ifdef Q_OS_MACOS
    wording = withMacKeys(id, wording);
#endif
    return wording;
}

QString substituted(const QString& wording, const QStringList& arguments) {
    if (arguments.isEmpty())
        return wording;
    qsizetype size = wording.size();
    for (const QString& argument : arguments)
        size += argument.size();
    QString result;
    result.reserve(size);
    qsizetype copied = 0;
    for (qsizetype at = 0; at + 1 < wording.size(); ++at) {
        const int place = wording[at] == u'%' ? wording[at + 1].digitValue() : -1;
        if (place < 1 || place > arguments.size())
            continue;
        result.append(QStringView(wording).sliced(copied, at - copied)).append(arguments[place - 1]);
        copied = ++at + 1;
    }
    return result.append(QStringView(wording).sliced(copied));
}

QString countedWording(int count, QString one, const QByteArray& many) {
    const QString number = QString::number(count);
    const QString wording = translated(translationContext, many.constData(), count);
    const bool untranslated = wording == QString::fromUtf8(many).replace("%n", number);
    return untranslated && count == 1 ? one.replace("%n", number) : wording;
}

QString numberWording(double value) {
    constexpr double largestPlain = 1e9;
    if (value >= 1 && value < largestPlain && value == static_cast<int>(value)) // nearly all, and a locale is slow
        return QString::number(static_cast<int>(value));
    QLocale locale = wordingLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', 12).replace(u'-', u'−');
}

QString listWording(QStringList items) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return words("%1 and %2", items.join(", "), last);
}

QString sentencesWording(const QStringList& items) {
    QString result;
    for (const QString& item : items) {
        qsizetype last = result.size() - 1;
        while (last > 0 && result[last].direction() == QChar::DirPDI)
            --last;
        if (last >= 0)
            result += QStringView(u".!?").contains(result[last]) ? " " : ". ";
        result += item;
    }
    return result;
}

QList<Text> textsFrom(const QJsonArray& array, qsizetype first = 0) {
    QList<Text> texts;
    texts.reserve(array.size() - first);
    for (qsizetype index = first; index < array.size(); ++index)
        texts << Text::fromJson(array[index]);
    return texts;
}

} // namespace

Text Text::message(QByteArray id, QList<Text> arguments) {
    Text text;
    text.kind_ = id.isEmpty() ? Kind::Empty : Kind::Message;
    text.id_ = std::move(id);
    text.arguments_ = std::move(arguments);
    return text;
}

Text Text::counted(int count, const QByteArray& one, QByteArray many, QList<Text> arguments) {
    Text text = message(std::move(many), std::move(arguments));
    text.kind_ = Kind::Counted;
    text.number_ = count;
    text.words_ = QString::fromUtf8(one);
    return text;
}

Text Text::verbatim(QString words) {
    Text text;
    text.kind_ = words.isEmpty() ? Kind::Empty : Kind::Verbatim;
    text.words_ = std::move(words);
    return text;
}

Text Text::number(double value) {
    Text text;
    text.kind_ = Kind::Number;
    text.number_ = value;
    return text;
}

Text Text::signedNumber(int value) {
    return value > 0 ? verbatim("+" + QString::number(value)) : number(value);
}

Text Text::unitName(QString id, QString name) {
    Text text;
    text.kind_ = Kind::UnitName;
    text.id_ = std::move(id).toUtf8();
    text.words_ = std::move(name);
    return text;
}

Text Text::list(QList<Text> items) {
    items.removeIf([](const Text& item) { return item.isEmpty(); });
    Text text;
    text.kind_ = items.isEmpty() ? Kind::Empty : Kind::List;
    text.arguments_ = std::move(items);
    return text;
}

Text Text::sentences(QList<Text> items) {
    Text text = list(std::move(items));
    if (!text.isEmpty())
        text.kind_ = Kind::Sentences;
    return text;
}

QString Text::toString(const QSet<QString>& hiddenUnits) const {
    QStringList shown;
    shown.reserve(arguments_.size());
    for (const Text& argument : arguments_)
        shown << isolated(argument.toString(hiddenUnits));
    switch (kind_) {
    case Kind::Empty:
        return {};
    case Kind::Message:
        return substituted(inLocalKeys(id_, withoutMeaning(translated(translationContext, id_.constData()))), shown);
    case Kind::Counted:
        return substituted(inLocalKeys(id_, countedWording(static_cast<int>(number_), words_, id_)), shown);
    case Kind::Verbatim:
        return words_;
    case Kind::Number:
        return numberWording(number_);
    case Kind::UnitName:
        return hiddenUnits.contains(QString::fromUtf8(id_)) ? words("Hidden unit") : words_;
    case Kind::List:
        return listWording(shown);
    case Kind::Sentences:
        return sentencesWording(shown);
    }
    return {};
}

QJsonValue Text::toJson() const {
    QJsonArray array;
    if (kind_ == Kind::Message)
        array << QString::fromUtf8(id_);
    for (const Text& argument : arguments_)
        array << argument.toJson();
    switch (kind_) {
    case Kind::Empty:
        return QJsonValue::Null;
    case Kind::Message:
        return array;
    case Kind::Counted:
        return QJsonObject{{"n", number_}, {"one", words_}, {"many", QString::fromUtf8(id_)}, {"with", array}};
    case Kind::Verbatim:
        return words_;
    case Kind::Number:
        return number_;
    case Kind::UnitName:
        return QJsonObject{{"unit", QString::fromUtf8(id_)}, {"name", words_}};
    case Kind::List:
        return QJsonObject{{"list", array}};
    case Kind::Sentences:
        return QJsonObject{{"sentences", array}};
    }
    return {};
}

Text Text::fromJson(const QJsonValue& json) {
    if (json.isNull() || json.isUndefined())
        return {};
    if (json.isString())
        return verbatim(json.toString());
    if (json.isDouble())
        return number(json.toDouble());
    if (const QJsonArray array = json.toArray(); !array.isEmpty())
        return message(json::asString(array.first()).toUtf8(), textsFrom(array, 1));
    const QJsonObject object = json::asObject(json);
    if (object.contains(QLatin1String("unit")))
        return unitName(json::string(object, "unit"), json::string(object, "name"));
    if (object.contains(QLatin1String("list")))
        return list(textsFrom(json::array(object, "list")));
    if (object.contains(QLatin1String("sentences")))
        return sentences(textsFrom(json::array(object, "sentences")));
    return counted(json::integer(object, "n"), json::string(object, "one").toUtf8(),
                   json::string(object, "many").toUtf8(), textsFrom(json::array(object, "with")));
}

bool Text::operator==(const Text& other) const = default;

} // namespace adjutant
