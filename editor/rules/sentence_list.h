#pragma once

#include "forms/profile_card.h"

namespace foe {

class FlowLayout;

/// One of a profile's lists, an entry a line, as sentences whose parts are chips that open their
/// fields. Entries are put in order by dragging their grips, or with Up and Down on a grip.
class SentenceList : public ProfileCard {
public:
    /// `list` is its key in the profile, and `advice` is shown while it is empty.
    SentenceList(Document& document, const QString& heading, std::string list, QString advice);

protected:
    /// A sentence as it is being made.
    struct Sentence {
        SentenceList& list;
        FlowLayout* words;
        /// Of the entry.
        std::string path;

        void say(const QString& text) const;
        /// The chip's object name is `chip PATH`, for the first field that it opens.
        QPushButton* chip(const QString& text, const Popover::Content& content,
                          ButtonRole role = ButtonRole::Chip) const;
    };

    virtual std::size_t entryCount() const = 0;
    virtual void write(const Sentence& sentence, std::size_t entry) = 0;

    void refresh() override;
    /// Sets the remark at the end of an entry's line.
    void remark(std::size_t entry, const QString& text);
    /// Opens a chip of the sentences as they are now, once they have been laid out.
    void openChip(const std::string& path);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Line {
        QWidget* row;
        QToolButton* grip;
        QLabel* remark;
    };

    void addLine(std::size_t entry);
    /// How many entries lie above a height in the card.
    std::size_t gapAt(int y) const;
    void moveEntry(std::size_t from, std::size_t to);

    std::string list_;
    QString advice_;
    QString heading_;
    QVBoxLayout* rows_;
    std::vector<Line> lines_;
    QFrame* dropMark_;
};

}  // namespace foe
