#include "model/roster/columns.h"

#include "model/army/army_face.h"
#include "model/base/folding.h"
#include "model/roster/cells.h"

#include <QHash>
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
        {Role::Command, QString("command,corps,commander,brigade,division,commandement").split(u',')},
        {Role::TroopType, QString("troop type,unit type,type,type de troupe,type de troupes,type d unite").split(u',')},
        {Role::Strength,
         QString("models,model count,no of models,number of models,no models,figures,figs,fig,no of figures,"
                 "number of figures,figurines,nombre de figurines,nb figurines,nb de figurines,nb figs,nb fig,"
                 "miniatures,minis,modeles,effectif,effectifs,size,unit size,taille,men,strength,stands,bases,socles,"
                 "plaquettes,cohesion")
             .split(u',')},
        {Role::Copies, QString("qty,quantity,qte,quantite,count,number,nombre,nb,nbre,num,no,n,amount").split(u',')},
        {Role::Points, QString("total points,total pts,points total,pts total,total cost,cout total,total des points,"
                               "total,points,pts,pt,point s,point,cost,cout,couts,points cost,point cost,pts cost,"
                               "cost pts,cost points,cost in points,cout en points,cout pts,points value,unit points,"
                               "unit cost,value,valeur,price,prix,budget")
                           .split(u',')},
        {Role::Traits, QString("traits,equipment,equipement,options,upgrades,wargear,kit,weapons,armes,special rules,"
                               "special,regles speciales,abilities,capacites")
                           .split(u',')},
        {Role::Notes,
         QString("notes,note,comments,comment,remarks,commentaires,commentaire,remarques,description").split(u',')}};
    return headings;
}

struct Claim {
    Column column;
    qsizetype rank = 0;
};

Claim claimOf(const QString& heading, const RuleSet& rules, const QHash<QString, QString>& fieldsByName) {
    static const QRegularExpression each("^(pts?|points?|cost|cout|price|prix) (each|ea|unitaire|"
                                         "(per |par |a )?(model|figure|fig|figurine|man|base|stand|unit|unite))$");
    const QString words = foldedWords(heading);
    if (const QString key = profileKeyOf(heading); !key.isEmpty() && hasProfiles(rules))
        return {{Role::Field, key}};
    if (words == foldedWords(rules.info().strengthName.toString()))
        return {{Role::Strength}};
    if (each.match(words).hasMatch())
        return {{Role::PointsEach}};
    if (heading.trimmed() == "#")
        return {{Role::Copies}, longestHeading};
    const QString field = fieldsByName.value(words);
    for (const auto& [role, usual] : usualHeadings()) {
        const bool yieldsToField = role != Role::Points && role != Role::Strength && role != Role::Notes;
        if (const auto rank = usual.indexOf(words); rank >= 0 && (field.isEmpty() || !yieldsToField))
            return {{role}, rank};
    }
    return field.isEmpty() ? Claim() : Claim{{Role::Field, field}};
}

QHash<QString, QString> fieldsByName(const RuleSet& rules) {
    QHash<QString, QString> keys;
    for (const Question& field : unitFieldsOf(rules))
        for (const QString& name : {foldedWords(field.key), foldedWords(field.label.toString())})
            if (!keys.contains(name))
                keys.insert(name, field.key);
    return keys;
}

} // namespace

bool hasProfiles(const RuleSet& rules) {
    return std::ranges::all_of(profileKeys,
                               [&](const QString& key) { return findQuestion(rules.info().unitFields, key); });
}

QString profileKeyOf(const QString& heading) {
    static const QHash<QString, QString> keys = [] {
        const QStringList usual{"m,mv,mov,move,movement,mvt,mouvement",
                                "ws,weapon skill,cc,capacite de combat",
                                "bs,ballistic skill,ct,capacite de tir",
                                "s,str,strength,f,force",
                                "t,toughness,e,endurance",
                                "w,wounds,pv,points de vie",
                                "i,init,initiative",
                                "a,att,attacks,attaques",
                                "ld,leadership,cd,cdt,commandement"};
        QHash<QString, QString> found;
        for (qsizetype index = 0; index < usual.size(); ++index)
            for (const QString& name : usual[index].split(u','))
                found.insert(name, profileKeys[index]);
        return found;
    }();
    return keys.value(foldedWords(heading));
}

QList<Question> profileFields(const RuleSet& rules) {
    QList<Question> fields;
    for (const QString& key : hasProfiles(rules) ? profileKeys : QStringList())
        fields << *findQuestion(rules.info().unitFields, key);
    return fields;
}

QList<Column> recognise(const QStringList& headings, const RuleSet& rules) {
    static const QRegularExpression aside(R"(\s*[(\[].*[)\]]\s*$)");
    const auto fields = fieldsByName(rules);
    QList<Claim> claims;
    for (QString heading : headings) {
        const bool plausible = !heading.isEmpty() && heading.size() <= longestHeading;
        claims << (plausible ? claimOf(heading, rules, fields) : Claim());
        if (plausible && claims.last().column.role == Role::Unused)
            claims.last() = claimOf(heading.remove(aside), rules, fields);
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

    // "Qty" counts models, except where a unit is one base. Beside a column of models, "No." only numbers the rows.
    if (const auto quantity = columns.indexOf(Column{Role::Copies}); quantity >= 0 && !rules.info().strengthAsPips)
        columns[quantity] = columns.contains(Column{Role::Strength}) ? Column() : Column{Role::Strength};
    return columns;
}

QList<std::pair<Column, Text>> columnChoices(const RuleSet& rules) {
    QList<std::pair<Column, Text>> choices{{{}, msg("Leave out")},
                                           {{Role::Name}, msg("Name")},
                                           {{Role::Strength}, rules.info().strengthName},
                                           {{Role::Points}, msg("Points")},
                                           {{Role::PointsEach}, msg("Points each")},
                                           {{Role::Copies}, msg("Number of units")},
                                           {{Role::Command}, rules.info().commandName},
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
