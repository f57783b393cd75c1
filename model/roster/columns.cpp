#include "model/roster/columns.h"

#include "model/army/army_face.h"
#include "model/base/folding.h"
#include "model/roster/spellings.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int longestHeading = 80;

/// Folded headings. Where two columns claim one role, the earlier in this list has it.
const QList<std::pair<Role, QStringList>>& usualHeadings() {
    static const QList<std::pair<Role, QStringList>> headings{
        {Role::Name, QString("unit name,nom de l unite,nom unite,name,nom,unit,units,unite,unites,regiment,troops,"
                             "troop,troupes,troupe,designation")
                         .split(u',')},
        {Role::Tag, QString("tag,label,etiquette,repere").split(u',')},
        {Role::Command, QString("command,corps,brigade,division,commandement").split(u',')},
        {Role::Commander, QString("commander,commandant").split(u',')},
        {Role::TroopType, QString("troop type,unit type,type,type de troupe,type de troupes,type d unite,troop types,"
                                  "troop description,description of troops,description des troupes")
                              .split(u',')},
        {Role::Strength,
         QString("models,model count,no of models,number of models,no models,figures,figs,fig,no of figures,"
                 "number of figures,figurines,nombre de figurines,nb figurines,nb de figurines,nb figs,nb fig,"
                 "miniatures,minis,modeles,effectif,effectifs,size,unit size,taille,men,strength,stands,bases,socles,"
                 "plaquettes,cohesion")
             .split(u',')},
        {Role::Copies, QString("qty,quantity,qte,quantite,count,number,nombre,nb,nbr,nbre,no of units,number of units,"
                               "nombre d unites,nb unites,num,no,n,amount")
                           .split(u',')},
        {Role::Points, QString("total points,total pts,points total,pts total,total cost,cout total,total des points,"
                               "total,points,pts,pt,point s,point,cost,cout,couts,points cost,point cost,pts cost,"
                               "cost pts,cost points,cost in points,cout en points,cout pts,points value,unit points,"
                               "unit cost,value,valeur,price,prix,budget")
                           .split(u',')},
        {Role::Traits,
         QString("traits,equipment,equipement,options,upgrades,wargear,kit,weapons,armes,special rules,"
                 "special,regles speciales,abilities,capacites,unit upgrades,equipements,option,upgrade,extras")
             .split(u',')},
        {Role::Notes,
         QString("notes,note,comments,comment,remarks,commentaires,commentaire,remarques,description").split(u',')}};
    return headings;
}

} // namespace

const RosterLore& loreOf(const RuleSet& rules) {
    static const RosterLore none;
    return rules.army().lore ? *rules.army().lore : none;
}

QStringList profileKeys(const RuleSet& rules) {
    QStringList keys;
    for (const Stat& stat : loreOf(rules).profile)
        keys << stat.key;
    return keys;
}

QList<Question> profileFields(const RuleSet& rules) {
    QList<Question> fields;
    for (const QString& key : profileKeys(rules))
        fields << *findQuestion(rules.info().unitFields, key);
    return fields;
}

bool hasProfiles(const RuleSet& rules) {
    return !loreOf(rules).profile.isEmpty();
}

QHash<QString, QString> profileKeysByHeading(const RuleSet& rules) {
    QHash<QString, QString> keys;
    for (const Stat& stat : loreOf(rules).profile)
        for (const QString& heading : stat.headings.split(u','))
            keys.insert(heading, stat.key);
    return keys;
}

HeadingReader::HeadingReader(const RuleSet& rules) : rules_(rules), stats_(profileKeysByHeading(rules)) {
    for (const Question& field : unitFieldsOf(rules))
        for (const QString& name : QStringList{field.key} + spellingsOf(field.label))
            if (!fields_.contains(foldedWords(name)))
                fields_.insert(foldedWords(name), field.key);
}

HeadingReader::Claim HeadingReader::claimOf(const QString& heading) const {
    static const QRegularExpression each("^(ppm|each|pu|unitaire|(pts?|points?|cost|cout|price|prix) (each|ea|u|"
                                         "unitaire|(per |par |a )?(model|figure|fig|figurine|man|base|stand|unit|"
                                         "unite)))$");
    static const QRegularExpression bases("^((no|number|nb|nombre) (of |de |d )?)?(bases|stands|socles|plaquettes)$");
    const QString words = foldedWords(heading);
    if (stats_.contains(words))
        return {{Role::Field, stats_[words]}};
    if (words == foldedWords(rules_.info().strengthName.toString()))
        return {{Role::Strength}};
    if (each.match(words).hasMatch())
        return {{Role::PointsEach}};
    if (loreOf(rules_).unitIsOneBase && bases.match(words).hasMatch())
        return {{Role::Copies}};
    if (loreOf(rules_).unitIsOneBase && words == "description")
        return {{Role::Traits}};
    if (heading.trimmed() == "#")
        return {{Role::Copies}, longestHeading};
    const QString field = fields_.value(words);
    for (const auto& [role, usual] : usualHeadings()) {
        const bool yieldsToField = role != Role::Points && role != Role::Strength && role != Role::Notes;
        if (const auto rank = usual.indexOf(words); rank >= 0 && (field.isEmpty() || !yieldsToField))
            return {{role}, rank};
    }
    return field.isEmpty() ? Claim() : Claim{{Role::Field, field}};
}

QList<Column> HeadingReader::recognise(const QStringList& headings) const {
    static const QRegularExpression aside(R"(\s*[(\[].*[)\]]\s*$)");
    QList<Claim> claims;
    for (QString heading : headings) {
        const bool plausible = !heading.isEmpty() && heading.size() <= longestHeading;
        claims << (plausible ? claimOf(heading) : Claim());
        if (plausible && claims.last().column.role == Role::Unused)
            claims.last() = claimOf(heading.remove(aside));
    }

    QList<Column> columns;
    for (qsizetype index = 0; index < claims.size(); ++index) {
        const Claim& claim = claims[index];
        bool beaten = false;
        for (qsizetype rival = 0; rival < claims.size() && claim.column.role != Role::Unused; ++rival)
            beaten |= claims[rival].column == claim.column &&
                      std::pair(claims[rival].rank, rival) < std::pair(claim.rank, index);
        const bool repeats = claim.column.role == Role::Notes || claim.column.role == Role::Traits;
        columns << (beaten && !repeats ? Column() : claim.column);
    }

    // With no other column of commands, they go by their commanders.
    if (!columns.contains(Column{Role::Command}))
        std::ranges::replace(columns, Column{Role::Commander}, Column{Role::Command});
    // "Qty" counts models, except where a unit is one base. Beside a column of models, "No." only numbers the rows.
    if (const auto quantity = columns.indexOf(Column{Role::Copies}); quantity >= 0 && !rules_.info().strengthAsPips)
        columns[quantity] = columns.contains(Column{Role::Strength}) ? Column() : Column{Role::Strength};
    return columns;
}

QStringList headingsOf(const QList<Column>& columns, const RuleSet& rules) {
    const auto choices = columnChoices(rules);
    QStringList headings;
    for (const Column& column : columns)
        headings << std::ranges::find(choices, column, &std::pair<Column, Text>::first)->second.toString();
    return headings;
}

QList<std::pair<Column, Text>> columnChoices(const RuleSet& rules) {
    QList<std::pair<Column, Text>> choices{{{}, msg("Leave out")},
                                           {{Role::Name}, msg("Name")},
                                           {{Role::Strength}, rules.info().strengthName},
                                           {{Role::Points}, msg("Points")},
                                           {{Role::PointsEach}, msg("Points each")},
                                           {{Role::Copies}, msg("Number of units")},
                                           {{Role::Command}, rules.info().commandName},
                                           {{Role::Commander}, msg("Commander")},
                                           {{Role::Tag}, msg("Tag")},
                                           {{Role::TroopType}, msg("Troop type")},
                                           {{Role::Traits}, msg("Kit and traits")},
                                           {{Role::Notes}, field::notes.label}};
    for (const Question& field : unitFieldsOf(rules))
        choices.append({{Role::Field, field.key}, field.label});
    return choices;
}

QList<Question> unitFieldsOf(const RuleSet& rules) {
    return rules.info().unitFields + QList<Question>{field::arrives, field::startsHidden};
}

} // namespace adjutant::roster
