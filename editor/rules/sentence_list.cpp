#include "rules/sentence_list.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include "assets/path.h"
#include "document/document.h"
#include "look/flow_layout.h"
#include "project/editing.h"

namespace foe {

SentenceList::SentenceList(Document& document, const QString& heading, std::string list,
                           QString advice)
    : ProfileCard(document, heading),
      list_(std::move(list)),
      advice_(std::move(advice)),
      heading_(heading),
      rows_(makeColumn(nullptr, 4)),
      dropMark_(new QFrame(this)) {
    body()->addLayout(rows_);
    dropMark_->setObjectName("dropMark");
    dropMark_->hide();
}

void SentenceList::Sentence::say(const QString& text) const {
    words->addWidget(makeLabel(text));
}

QPushButton* SentenceList::Sentence::chip(const QString& text, const Popover::Content& content,
                                          ButtonRole role) const {
    const FormPart& part = content.part;
    QPushButton* button = makeChip(
        text,
        qt("chip " + (part.keys.empty() ? part.path : childPath(part.path, part.keys.front()))),
        role);
    words->addWidget(button);
    connect(button, &QPushButton::clicked, &list,
            [owner = &list, button, content] { owner->edit(button, content); });
    return button;
}

void SentenceList::refresh() {
    if (!hasChanged(list_)) return;
    clearLayout(rows_);
    lines_.clear();
    for (std::size_t i = 0; i < entryCount(); ++i) addLine(i);
    const bool isInherited = document().project().folder().body(key())->find(list_) == nullptr;
    const QString note = isInherited ? "inherited" : "";
    setHeading(heading_, lines_.empty() ? (isEditable() ? advice_ : "none") : note);
}

void SentenceList::addLine(std::size_t entry) {
    const std::string path = childPath(list_, std::to_string(entry));
    const Line& line = lines_.emplace_back(
        Line{new QWidget,
             makeIconButton("grip", "Drag to reorder, or press Up or Down", qt("grip " + path)),
             makeLabel({}, TextRole::Muted)});
    line.grip->setCursor(Qt::SizeVerCursor);
    line.grip->installEventFilter(this);
    line.remark->setObjectName(qt("remark " + path));
    line.remark->setFixedHeight(kChipHeight);
    QToolButton* remove = makeIconButton("remove", "Remove", qt("drop " + path));
    connect(remove, &QToolButton::clicked, this,
            [this, path] { document().setOnce(key(), path, {}); });

    auto* sentence = new QWidget;
    write({*this, new FlowLayout(sentence), path}, entry);
    QVBoxLayout* middle = makeColumn(nullptr, 1);
    middle->addWidget(sentence);
    if (const Problems problems = problemsAt(path); !problems.empty()) {
        QLabel* problem = makeParagraph(qt(problems.front().message),
                                        hasErrors(problems) ? TextRole::Error : TextRole::Warning);
        problem->setProperty("small", true);
        middle->addWidget(problem);
    }
    QHBoxLayout* row = makeRow(line.row, 4);
    row->addWidget(line.grip, 0, Qt::AlignTop);
    row->addLayout(middle, 1);
    row->addWidget(line.remark, 0, Qt::AlignTop);
    row->addWidget(remove, 0, Qt::AlignTop);
    rows_->addWidget(line.row);
    for (QToolButton* button : {line.grip, remove}) {
        button->setFixedHeight(kChipHeight);
        button->setVisible(isEditable());
    }
    line.row->show();
}

void SentenceList::remark(std::size_t entry, const QString& text) {
    if (entry < lines_.size()) lines_[entry].remark->setText(text);
}

void SentenceList::openChip(const std::string& path) {
    QTimer::singleShot(0, this, [this, path] {
        for (const Line& line : lines_) {
            auto* chip = line.row->findChild<QPushButton*>(qt("chip " + path));
            if (chip == nullptr) continue;
            scrollTo(chip);
            chip->click();
            return;
        }
    });
}

std::size_t SentenceList::gapAt(int y) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        lines_, [&](const Line& line) { return line.row->geometry().center().y() < y; }));
}

void SentenceList::moveEntry(std::size_t from, std::size_t to) {
    if (to == from || to >= lines_.size()) return;
    document().setOnce(key(), list_,
                       withEntryMoved(ownList(document().project(), key(), list_), from, to));
    lines_[to].grip->setFocus();
}

bool SentenceList::eventFilter(QObject* watched, QEvent* event) {
    const auto line = std::ranges::find(lines_, watched, &Line::grip);
    if (line == lines_.end()) return false;
    const auto from = static_cast<std::size_t>(line - lines_.begin());
    if (event->type() == QEvent::KeyPress) {
        const int pressed = static_cast<QKeyEvent*>(event)->key();
        if (pressed != Qt::Key_Up && pressed != Qt::Key_Down) return false;
        moveEntry(from, pressed == Qt::Key_Up ? from - 1 : from + 1);
        return true;
    }
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const std::size_t gap = gapAt(line->grip->mapTo(this, mouse->position().toPoint()).y());
    const int y =
        gap < lines_.size() ? lines_[gap].row->y() - 3 : lines_.back().row->geometry().bottom() + 2;
    dropMark_->setGeometry(line->row->x(), y, line->row->width(), 2);
    dropMark_->setVisible(mouse->buttons() == Qt::LeftButton);
    if (event->type() == QEvent::MouseButtonRelease) moveEntry(from, gap > from ? gap - 1 : gap);
    return false;
}

}  // namespace foe
