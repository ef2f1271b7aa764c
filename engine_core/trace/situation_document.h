#pragma once

#include "assets/pack.h"
#include "brain/answer.h"

/// A situation apart from any one pack: as JSON, with ids in place of indexes. A unit that was made
/// from an asset holds only how it differs from that, so it follows later edits of the asset.
namespace foe {

/// A situation, and what callbacks said in it.
struct Moment {
    Situation situation;
    std::vector<Answer> answers;
};

Value toDocument(const Pack& pack, const Moment& moment);

/// The result may still have a `situationFault`. Problems have their paths under `path`.
Result<Moment> fromDocument(const Pack& pack, const Value& document, const std::string& path);

/// Takes situations from one pack to another. Both must outlive it.
class Carrier {
public:
    Carrier(const Pack& from, const Pack& to);

    /// A problem if the situation needs an asset that has gone.
    Result<Situation> carry(const Situation& situation) const;

private:
    const Pack& from_;
    const Pack& to_;
    /// Whether every index, and every unit as it is made, is the same in both.
    bool isAlike_;
};

}  // namespace foe
