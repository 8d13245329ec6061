# What benchmarks.py measures. A set that is not listed here gets the defaults.
#
#   compare    the budgets at which the baselines run too
#   goals      by budget, floors on statecard's figures; cached_cost_ratio is a ceiling
#   groups     domains that split the dialogues: all of them in the list, none of them, or some
#   folder     where the entry's name is not that of its folder
#   fit        the split that `statecard fit` learns from first; such an entry runs only when it is named

defaults:
  budgets: [512, 128, 1500]
  baselines: [full, window, five-step, langchain, users-first, hybrid, entropy]
  compare: []

sets:
  sgd-long:
    baselines: &with_tools [full, window, five-step, langchain, users-first, hybrid, entropy, headroom]
    compare: [128, 512, 1500]
    goals:
      512: {facts_kept: 0.90}
      1500: {facts_kept: 0.98, cached_cost_ratio: 0.85}
  tau:
    baselines: *with_tools
    compare: [128, 256, 512, 1500]
    goals:
      512: {needs_kept: 0.97}
      1500: {needs_kept: 0.995, cached_cost_ratio: 0.90}
  locomo:
    compare: [128, 512, 1500]
    goals:
      512: {probes_kept: 0.76}
      1500: {probes_kept: 0.88}
  sgd:
    compare: [128]
    groups:
      names: {all: seen services, some: both kinds, none: unseen services}
      domains: [Events_1, Buses_1, Homes_1, Hotels_1, Music_1, RentalCars_1, RideSharing_1, Travel_1, Weather_1]
    goals:
      128: {facts_kept: 0.92}
      512:
        joint_accuracy: 0.65
        card_precision: 0.96
        card_recall: 0.88
        intent_accuracy: 0.88
        confident_accuracy: 0.97
        confident_share: 0.55
        confidence_auroc: 0.88
  crosswoz:
    compare: [192]
    goals:
      192: {facts_kept: 0.95}
      512: {joint_accuracy: 0.70, card_precision: 0.96}
  abcd:
    goals:
      512: {joint_accuracy: 0.95, card_precision: 0.97}
  hard-en: &hard
    goals:
      512: {card_precision: 0.95, card_recall: 0.85, remarks_kept_raw: 0.90, confident_share: 0.40}
  hard-zh: *hard
  clinc150:
    goals:
      512: {intent_accuracy: 0.91, no_intent_recall: 0.85}
  clinc150-fitted:
    folder: clinc150
    fit: tune
    budgets: [512]
    goals:
      512: {intent_accuracy: 0.94}
  tau-first-12:  # LLMLingua-2 is too slow for the whole set
    folder: tau
    limit: 12
    budgets: [512]
    baselines: [llmlingua]
    compare: [512]

plot:
  - {set: sgd-long, x: tokens_sent, title: "Long chats over 16 domains (sgd-long)"}
  - {set: tau, x: tokens_sent, title: "A tool-using agent (tau)"}
  - {set: locomo, x: tokens_sent, title: "Questions about months of chat (locomo)"}
  - {set: sgd-long, x: cached_cost_ratio, title: "The bill with a warm prompt cache (sgd-long)"}
