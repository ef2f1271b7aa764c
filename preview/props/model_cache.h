#pragma once

#include "log/database.h"
#include "props/readings.h"

namespace foe {

/// The shapes and thumbnails of the models that a project has scanned, outside version control.
/// It only saves time, so it never fails: if it is damaged it starts again, and if it cannot be
/// written it holds nothing.
class ModelCache {
public:
    explicit ModelCache(const std::filesystem::path& project, Database::Access access);
    ModelCache(const ModelCache&) = delete;
    ModelCache& operator=(const ModelCache&) = delete;
    ~ModelCache();

    /// A model's packed shape, unless a file that it was read from has changed since, or it was
    /// read in another manner, which is any text.
    std::optional<std::string> shape(const std::filesystem::path& model, const std::string& manner);
    std::optional<Thumbnail> thumbnail(const std::filesystem::path& model);
    void keep(const std::filesystem::path& model, const ModelReading& reading,
              const std::string& manner = {});

private:
    template <class Work>
    void attempt(Work work);
    void commit();

    std::filesystem::path file_;
    std::optional<Database> database_;
    bool writes_;
    int uncommitted_ = 0;
};

}  // namespace foe
