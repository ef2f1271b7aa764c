#include "report/svg_chart.h"

#include <ranges>

#include <fmt/format.h>

#include "report/markup.h"

namespace foe {
namespace {

constexpr double kChartLeft = 48;
constexpr double kChartRight = 448;
constexpr double kChartTop = 10;
constexpr double kChartBottom = 210;

const char* classOf(ChartLine::Role role) {
    return std::array{"own", "rival", "playtest", "wanted"}[static_cast<std::size_t>(role)];
}

struct Axes {
    Quantity quantity;
    double top;

    static double x(double intelligence) {
        return std::lerp(kChartLeft, kChartRight, intelligence);
    }
    double y(double value) const { return std::lerp(kChartBottom, kChartTop, value / top); }

    std::string frame() const {
        std::string svg;
        for (int i = 0; i <= 4; ++i) {
            const double value = top * i / 4;
            svg += fmt::format(
                R"(<path class="grid" d="M{0} {2:.1f}H{1}"/><text x="{3}" y="{4:.1f}" text-anchor="end">{5}</text>)",
                kChartLeft, kChartRight, y(value), kChartLeft - 6, y(value) + 4,
                quantity == Quantity::WinRate ? fmt::format("{}%", 25 * i)
                                              : fmt::format("{:g}", value));
        }
        for (int i = 0; i <= 5; ++i)
            svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{:g}</text>)",
                               x(i / 5.0), kChartBottom + 16, i / 5.0);
        return svg + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">Intelligence</text>)",
                                 x(0.5), kChartBottom + 32);
    }

    std::string draw(const ChartLine& line) const {
        std::string band;
        std::string path;
        std::string dots;
        const bool isJoined = line.role != ChartLine::Role::Playtest && line.points.size() > 1;
        for (const auto& [level, rate] : line.points) {
            band += fmt::format("{:.1f},{:.1f} ", x(level), y(rate.high));
            if (line.role == ChartLine::Role::Wanted) continue;
            path += fmt::format("{:.1f},{:.1f} ", x(level), y(rate.value));
            if (!isJoined)
                dots += fmt::format(R"(<path class="line" d="M{:.1f} {:.1f}V{:.1f}"/>)", x(level),
                                    y(rate.low), y(rate.high));
            dots += fmt::format(
                R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}"><title>{} at {}: {} ({} to {})</title></circle>)",
                x(level), y(rate.value), isJoined ? 2.5 : 4, escaped(line.label),
                intelligenceText(level), valueText(rate.value, quantity),
                valueText(rate.low, quantity), valueText(rate.high, quantity));
        }
        for (const auto& [level, rate] : std::views::reverse(line.points))
            band += fmt::format("{:.1f},{:.1f} ", x(level), y(rate.low));
        const std::string joined = fmt::format(
            R"(<polygon class="band" points="{}"/><polyline class="line" points="{}"/>)", band,
            path);
        return fmt::format(R"(<g class="{}">{}{}</g>)", classOf(line.role), isJoined ? joined : "",
                           dots);
    }
};

}  // namespace

std::string chartFigureOf(const Study& study, Quantity quantity) {
    const std::vector<ChartLine> lines = chartLinesOf(study, quantity);
    const Axes axes{quantity, chartTop(lines, quantity)};
    std::string svg = axes.frame();
    std::string key;
    for (const ChartLine& line : lines) {
        svg += axes.draw(line);
        key += fmt::format(R"(<span class="{}">■</span> {} )", classOf(line.role),
                           escaped(line.label));
    }
    return fmt::format(
        "<figure><h3>{0}</h3>\n<svg viewBox=\"0 0 460 246\" role=\"img\" "
        "aria-label=\"{0}\">{1}</svg>\n"
        "<figcaption>{2}</figcaption></figure>\n",
        labelOf(quantity), svg, key);
}

}  // namespace foe
