#include "widgets/phones/phones_screen.h"

#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "phone/host.h"
#include "widgets/common/columns.h"
#include "widgets/phones/qr_code.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace adjutant::ui {
namespace {

QWidget* phonesHelpCard() {
    auto* card = new Card;
    const auto add = [card](const QString& heading, const QString& text) {
        card->body()->addWidget(paragraph(heading, Type::Strong));
        card->body()->addWidget(paragraph(text, Type::Body, Ink::Muted));
        card->body()->addSpacing(px(6));
    };
    add(words("No Wi-Fi at the club?"),
        words("Turn on the hotspot of one phone, and join it from this computer and the other phones. It needs no "
              "mobile data. Then turn phones on here, on that network."));
    add(words("The page does not open?"),
        words("The phone must be on the same network. A guest network may keep devices apart, and a firewall may have "
              "to let Adjutant in. A hotspot gets round the first."));
    add(words("Who can see it?"),
        words("Whoever has a link has its seat. It is plain HTTP, not encrypted, so somebody who can listen to this "
              "network can read the game and copy a link. Use a network that you trust."));
    card->body()->addStretch();
    return card;
}

} // namespace

PhonesScreen::PhonesScreen(Shell& shell, Table& table, std::unique_ptr<phone::Host>& host)
    : shell_(shell), table_(table), host_(host), body_(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(screenHeader(shell, words("Phones")));
    QWidget* content = holding(body_);
    body_->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(scrolling(content), 1);
    onKey(this, Qt::Key_Escape, [this] { shell_.back(); });
    watch_.setInterval(std::chrono::seconds(1));
    watch_.callOnTimeout([this] { showWhoIsConnected(); });
    rebuild();
}

void PhonesScreen::showEvent(QShowEvent* /*event*/) {
    if (host_)
        watch_.start();
}

void PhonesScreen::hideEvent(QHideEvent* /*event*/) {
    watch_.stop();
}

void PhonesScreen::rebuild() {
    seatButtons_.clear();
    clear(body_);
    auto* columns = new Columns(1000, 12);
    if (host_) {
        columns->line()->addWidget(seatsCard(), 3);
        columns->line()->addWidget(codeCard(), 5);
    } else {
        columns->line()->addWidget(networksCard(), 8);
    }
    columns->line()->addWidget(phonesHelpCard(), 4);
    body_->addWidget(columns, 1);
    showWhoIsConnected();
    if (host_ && isVisible())
        watch_.start();
    else
        watch_.stop();
}

QWidget* PhonesScreen::networksCard() {
    auto* card = new Card;
    QVBoxLayout* body = card->body();
    body->addWidget(paragraph(words("Phones are off"), Type::Title));
    body->addWidget(paragraph(words("Each player scans a code and has the Table in his hand: his own rolls, the armies "
                                    "and the log. There is nothing to install, and it needs no internet.")));
    body->addSpacing(px(8));
    body->addWidget(caption(words("Turn them on, on the network that the phones use")));
    const OpenBattle& battle = *shell_.playing();
    const auto last =
        phone::Links(phone::linksFolder(shell_.library().path()), battle.file->path(), battle.session.journal())
            .address();
    const QList<phone::Network> networks = phone::networks();
    for (const phone::Network& network : networks) {
        const bool isLocal = network.address.isLoopback();
        const Text detail = Text::sentences(
            {isLocal ? msg("For a browser here, as on a television. No phone can reach it") : toText(network.name),
             network.address == last ? msg("The links that were given out before lead here") : Text()});
        auto* choice = new Button(
            isLocal ? words("This computer only") : network.address.toString(),
            [this, address = network.address] { turnOn(address); }, Button::Look::Tile);
        choice->setObjectName(isLocal ? "loopback" : "network");
        body->addWidget(choice->setDetail(detail.toString()));
    }
    if (networks.size() == 1)
        body->addWidget(paragraph(words("This computer is on no network."), Type::Strong, Ink::Warning));
    body->addLayout(row({link(words("Look for networks again"), [this] { rebuild(); }), nullptr}));
    body->addStretch();
    return card;
}

void PhonesScreen::turnOn(const phone::Address& address) {
    shell_.hush();
    const bool isOn = shell_.attempt([&] {
        host_ = std::make_unique<phone::Host>(table_, *shell_.playing(), phone::linksFolder(shell_.library().path()),
                                              address);
    });
    if (isOn && host_->hasMoved())
        shell_.tell(msg("The address is not the one of last time, so each player must scan his code again."));
    rebuild();
    if (isOn)
        seatButtons_[seat_]->setFocus();
}

QWidget* PhonesScreen::seatsCard() {
    auto* card = new Card;
    QVBoxLayout* body = card->body();
    body->addWidget(caption(words("Seats")));
    const QList<phone::SeatLink> seats = host_->seats();
    if (std::ranges::count(seats, seat_, &phone::SeatLink::seat) == 0)
        seat_ = seats.first().seat;
    for (const phone::SeatLink& seat : seats) {
        const auto choose = [this, id = seat.seat] {
            seat_ = id;
            rebuild();
            seatButtons_[seat_]->setFocus();
        };
        seatButtons_[seat.seat] =
            (new Button(seat.name.toString(), choose, Button::Look::Tile))->setChosen(seat.seat == seat_);
        body->addWidget(seatButtons_[seat.seat]);
    }
    body->addWidget(paragraph(words("A command's player gets a seat of his own. Name him at set-up, or click the "
                                    "command on the board and set its player."),
                              Type::Small, Ink::Muted));
    body->addStretch();
    body->addWidget(new Button(words("Turn phones off"), [this] {
        host_.reset();
        rebuild();
    }));
    return card;
}

QWidget* PhonesScreen::codeCard() {
    const QList<phone::SeatLink> seats = host_->seats();
    const phone::SeatLink seat = *std::ranges::find(seats, seat_, &phone::SeatLink::seat);
    const Viewer::Seat kind = Viewer::inSeat(table_.battle(), seat_).seat;
    const QString may =
        kind == Viewer::Seat::Umpire      ? words("Sees everything, hidden units too, and acts for both sides.")
        : kind == Viewer::Seat::Spectator ? words("Sees what both sides can, and changes nothing.")
        : seat.commands.isEmpty()         ? words("Acts for the whole side, and sees its hidden units.")
                                          : words("Acts for %1, and sees the side's hidden units.", seat.commands);
    auto* card = new Card;
    QVBoxLayout* body = card->body();
    body->addWidget(label(seat.name.toString(), Type::Title));
    body->addWidget(paragraph(may, Type::Body, Ink::Muted));
    auto* code = new QrCode(seat.url);
    code->setAccessibleName(words("The code to scan for %1", seat.name));
    body->addWidget(code, 1);
    auto* address = new QLineEdit(seat.url);
    address->setReadOnly(true);
    address->setFont(ui::font(Type::Small));
    address->setCursorPosition(0);
    address->setAccessibleName(words("Link"));
    body->addWidget(address);
    if (host_->address().isLoopback())
        body->addWidget(paragraph(words("Only this computer can open it."), Type::Strong, Ink::Warning));
    const auto copy = [this, url = seat.url] {
        QGuiApplication::clipboard()->setText(url);
        shell_.tell(msg("The link is copied."), Tone::Good);
    };
    const auto revoke = [this] {
        if (shell_.attempt([this] { host_->revoke(seat_); }))
            shell_.tell(msg("The old link opens nothing now. This is the new one."), Tone::Good);
        rebuild();
    };
    body->addLayout(row({new Button(words("Copy the link"), copy), new Button(words("Revoke it"), revoke), nullptr}));
    return card;
}

void PhonesScreen::showWhoIsConnected() {
    for (const phone::SeatLink& seat : host_ ? host_->seats() : QList<phone::SeatLink>())
        if (Button* button = seatButtons_.value(seat.seat))
            button->setDetail(
                Text::sentences({seat.commands, seat.phones == 0 ? msg("Nobody is connected")
                                                                 : plural(seat.phones, "✓ %n phone is connected",
                                                                          "✓ %n phones are connected")})
                    .toString());
}

} // namespace adjutant::ui
