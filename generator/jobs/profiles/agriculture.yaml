field: Agriculture, food and natural resources
origin: model-written
careers:
- name: Farm Manager
  aliases: [farmer, agricultural manager, grower, crop manager, farm supervisor, orchard manager, farm operator, organic farmer]
  description: Runs a farm's crops, workers, equipment and finances.
  soc: ["11-9013", "45-1011"]
  cip: ["01.0104", "01.0301", "01.0304", "01.0101"]
  study_fields: [Agriculture, Farm Management, Agricultural Science]
  education: associate
  interests: ERC
  keywords: [farming, crops, outdoors, tractors, agriculture, grow food, ag]
  core: [Farm management, Agronomy, Soil science, Pest management, Irrigation, Agricultural machinery, Agricultural economics, Agricultural marketing, Agricultural accounting, Animal science, Soil fertility, Precision agriculture, Sustainable agriculture, Vegetable production, Agricultural finance]
- name: Rancher
  aliases: [ranch manager, livestock manager, herdsman, feedlot manager, cattle rancher, animal breeder, ranch hand, poultry farmer]
  description: Raises and markets cattle and other livestock.
  soc: ["11-9013", "45-2021", "45-2093"]
  cip: ["01.0302", "01.0906", "01.0901"]
  study_fields: [Animal Science, Ranch Management, Agriculture]
  education: associate
  interests: RE
  keywords: [cattle, animals, ranch, outdoors, cowboy, livestock]
  core: [Livestock production, Beef production, Animal science, Animal nutrition, Animal reproduction, Animal health, Range management, Animal breeding, Forage production, Livestock evaluation, Farm management, Agricultural marketing, Meat science]
- name: Agribusiness Manager
  aliases: [agribusiness specialist, agricultural sales representative, agricultural loan officer, agricultural economist, farm business consultant]
  description: Handles the finance, marketing and trade of farm and food businesses.
  soc: ["11-9013", "13-1021"]
  cip: ["01.0102", "01.0101", "01.0103"]
  study_fields: [Agricultural Business, Agribusiness, Agricultural Economics]
  education: bachelor
  interests: EC
  keywords: [farming, business, food, commodities]
  core: [Agribusiness, Agricultural economics, Agricultural marketing, Agricultural finance, Farm management, Agricultural policy, Agricultural accounting, Agricultural law, Commodity markets, Agricultural sales, Microeconomics, Macroeconomics, Statistics, Managerial accounting, Supply chain management, Agronomy]
- name: Agronomist
  aliases: [crop scientist, plant scientist, crop consultant, crop advisor, plant breeder, pest control adviser, plant pathologist]
  description: Studies crops and advises growers on yield, soil and pests.
  soc: ["19-1013"]
  cip: ["01.1102", "01.1101", "01.1104", "01.1105"]
  study_fields: [Plant Science, Agronomy, Crop Science]
  education: bachelor
  interests: IR
  keywords: [crops, plants, farming, seeds]
  core: [Agronomy, Soil science, Soil fertility, Weed science, Plant pathology, Entomology, Plant physiology, Plant breeding, Pest management, Irrigation, Botany, Genetics, Precision agriculture, Forage production, General chemistry, Statistics]
- name: Soil Scientist
  aliases: [pedologist, soil conservationist, soil specialist, soil and plant scientist]
  description: Maps and analyzes soils for farming, building and conservation.
  soc: ["19-1013", "19-1031"]
  cip: ["01.1201", "01.1202", "01.1203"]
  study_fields: [Soil Science, Environmental Earth and Soil Sciences]
  education: bachelor
  interests: IR
  keywords: [soil, dirt, outdoors, environment]
  core: [Soil science, Soil survey, Soil chemistry, Soil physics, Soil fertility, Soil biology, Soil conservation, Geology, Hydrology, Geographic information systems, Geomorphology, Botany, General chemistry, Organic chemistry, Statistics, Differential calculus]
- name: Animal Scientist
  aliases: [animal nutritionist, livestock specialist, poultry scientist, animal geneticist, livestock nutritionist]
  description: Improves the feeding, breeding and health of farm animals.
  soc: ["19-1011"]
  cip: ["01.0901", "01.0904", "01.0902"]
  study_fields: [Animal Science]
  education: bachelor
  interests: IR
  keywords: [animals, livestock, farm, cows, zookeeper, zoo, animal trainer]
  core: [Animal science, Animal nutrition, Animal reproduction, Animal breeding, Farm animal anatomy and physiology, Animal health, Meat science, Animal welfare, Beef production, Poultry production, Swine production, Genetics, General biology, General chemistry, Organic chemistry, Biochemistry, Statistics]
- name: Dairy Manager
  aliases: [dairy farmer, dairy scientist, dairy herd manager, dairy nutritionist, cheesemaker]
  description: Manages dairy herds and the quality of their milk.
  soc: ["11-9013", "19-1011"]
  cip: ["01.0905", "01.0306"]
  study_fields: [Dairy Science, Animal Science]
  education: bachelor
  interests: REI
  keywords: [cows, milk, cheese, farm]
  core: [Dairy production, Lactation physiology, Animal nutrition, Animal reproduction, Dairy processing, Animal breeding, Animal health, Livestock evaluation, Animal science, Forage production, Farm management, Microbiology, General chemistry, Statistics]
- name: Equine Manager
  aliases: [horse trainer, stable manager, barn manager, riding instructor, horse breeder]
  description: Cares for, breeds and trains horses and runs their stables.
  soc: ["11-9013", "39-2011"]
  cip: ["01.0307", "01.0507"]
  study_fields: [Equine Science, Animal Science]
  education: associate
  interests: RE
  keywords: [horses, riding, stables, animals]
  core: [Equine science, Equitation, Animal training, Animal nutrition, Animal reproduction, Animal health, Farm animal anatomy and physiology, Animal science, Animal behavior, Forage production, Farm management, Livestock evaluation]
- name: Food Scientist
  aliases: [food technologist, food product developer, flavor chemist, sensory scientist, food safety specialist, food safety manager]
  description: Develops foods and keeps them safe, tasty and stable.
  soc: ["19-1012"]
  cip: ["01.1001", "01.1002"]
  study_fields: [Food Science]
  education: bachelor
  interests: IRC
  keywords: [food, flavors, chemistry, snacks]
  core: [Food science, Food chemistry, Food microbiology, Food processing, Food analysis, Food engineering, Sensory evaluation, Food product development, Food safety, Food regulation, Food packaging, Nutrition, Microbiology, General chemistry, Organic chemistry, Biochemistry, Statistics]
- name: Food Science Technician
  aliases: [food lab technician, food quality technician, food safety technician, food inspector, agricultural inspector]
  description: Tests and inspects food and farm products for safety and quality.
  soc: ["19-4013", "45-2011"]
  cip: ["01.1002", "01.1001", "01.0401"]
  study_fields: [Food Science, Food Technology]
  education: associate
  interests: RIC
  keywords: [food, lab, testing, safety]
  core: [Food safety, Food science, HACCP, Food analysis, Food microbiology, Food processing, Quality control, Food regulation, Sensory evaluation, General chemistry, Microbiology, Statistics]
- name: Winemaker
  aliases: [enologist, vintner, cellar master, viticulturist, vineyard manager, winery manager]
  description: Grows wine grapes and turns them into wine.
  soc: ["19-1012", "11-9013"]
  cip: ["01.1004"]
  study_fields: [Wine and Viticulture, Enology, Viticulture]
  education: bachelor
  interests: RIE
  keywords: [wine, grapes, vineyards, fermentation]
  core: [Winemaking, Viticulture, Wine chemistry, Fermentation science, Sensory evaluation, Wine business, Soil science, Pest management, Irrigation, Plant physiology, Microbiology, General chemistry, Organic chemistry, Botany, Statistics]
- name: Brewer
  aliases: [brewmaster, head brewer, distiller, cider maker]
  description: Makes beer and other fermented drinks.
  soc: ["51-9012", "19-1012"]
  cip: ["01.1003", "01.1005"]
  study_fields: [Brewing, Fermentation Science, Food Science]
  education: certificate
  interests: RIC
  keywords: [beer, brewing, fermentation, spirits]
  core: [Beer brewing, Fermentation science, Sensory evaluation, Food microbiology, Food safety, Food processing, Quality control, Food packaging, General chemistry]
- name: Horticulturist
  aliases: [greenhouse manager, nursery grower, greenhouse grower, horticulturalist, plant nursery manager, horticulture technician]
  description: Grows and cares for ornamental and food plants in nurseries and gardens.
  soc: ["11-9013", "19-1013"]
  cip: ["01.1103", "01.0601", "01.0603", "01.0604"]
  study_fields: [Horticulture, Plant Science]
  education: associate
  interests: RI
  keywords: [plants, gardening, flowers, greenhouse, grow plants, cannabis]
  core: [Horticulture, Plant propagation, Plant identification, Greenhouse production, Nursery production, Soil science, Pest management, Irrigation, Botany, Plant pathology, Soil fertility, Vegetable production, Fruit production, Entomology]
- name: Landscaper
  aliases: [groundskeeper, gardener, landscape contractor, landscape supervisor, grounds supervisor, landscape technician, golf course superintendent, turf manager, grounds maintenance worker]
  description: Installs and maintains gardens, lawns and sports turf.
  soc: ["37-3011", "37-1012"]
  cip: ["01.0605", "01.0607"]
  study_fields: [Landscape Horticulture, Horticulture, Turfgrass Management]
  education: high-school
  interests: RCE
  keywords: [outdoors, gardens, lawns, golf, yard work, mowing]
  core: [Landscape maintenance, Landscape construction, Plant identification, Irrigation, Turfgrass management, Horticulture, Planting design, Soil science, Pest management, Pruning, Arboriculture, Grounds equipment operation]
- name: Arborist
  aliases: [tree surgeon, tree trimmer, tree climber, urban forester, tree care specialist, tree pruner]
  description: Prunes, treats and removes trees.
  soc: ["37-3013"]
  cip: ["03.0508", "01.0605"]
  study_fields: [Arboriculture, Urban Forestry, Horticulture]
  education: certificate
  interests: RI
  keywords: [trees, climbing, outdoors, chainsaws]
  core: [Arboriculture, Pruning, Dendrology, Tree climbing, Plant pathology, Pest management, Soil science, Chainsaw operation, Horticulture, Botany, Entomology, Pesticide application]
- name: Pest Control Technician
  aliases: [exterminator, pest control worker, pesticide applicator, termite inspector, pesticide handler]
  description: Finds and controls insects, rodents and weeds.
  soc: ["37-2021", "37-3012"]
  cip: ["01.1105"]
  study_fields: [Pest Management, Horticulture]
  education: high-school
  license: pesticide applicator license
  interests: RC
  keywords: [bugs, insects, rodents, termites]
  core: [Structural pest control, Pest management, Pesticide application, Entomology, Weed science, Hazardous materials handling]
- name: Forester
  aliases: [forest manager, silviculturist, timber manager, consulting forester, forest ranger]
  description: Manages forests for timber, wildlife, water and fire safety.
  soc: ["19-1032"]
  cip: ["03.0501", "03.0506", "03.0502"]
  study_fields: [Forestry, Forest Management, Natural Resources]
  education: bachelor
  interests: RIE
  keywords: [forests, trees, outdoors, wildfire]
  core: [Silviculture, Forest ecology, Forest measurement, Dendrology, Forest management, Forest health, Timber harvesting, Prescribed burning, Watershed management, Geographic information systems, Environmental policy, Environmental economics, Soil science, Wildlife management, Botany, Statistics]
- name: Forestry Technician
  aliases: [forest technician, forest and conservation technician, conservation technician, timber cruiser, natural resources technician, conservation worker]
  description: Measures trees and does field work that protects forests.
  soc: ["19-4071", "45-4011", "45-4022"]
  cip: ["03.0511", "03.0101"]
  study_fields: [Forest Technology, Forestry, Natural Resources]
  education: associate
  interests: RI
  keywords: [forests, outdoors, trails, trees]
  core: [Forest measurement, Dendrology, Silviculture, Timber harvesting, Forest health, Wildland firefighting, Geographic information systems, Surveying, Forest ecology, Wildlife management, Soil science, Technical mathematics]
- name: Conservation Scientist
  aliases: [conservationist, natural resource manager, natural resources specialist, range manager, rangeland management specialist, land steward]
  description: Plans how land, water and habitat are used and protected.
  soc: ["19-1031", "19-1031.02"]
  cip: ["03.0101", "03.0201", "01.1106"]
  study_fields: [Natural Resources, Environmental Management, Rangeland Management]
  education: bachelor
  interests: IRE
  keywords: [nature, land, outdoors, environment]
  core: [Natural resource management, Ecology, Conservation biology, Soil science, Watershed management, Range management, Ecological restoration, Geographic information systems, Environmental policy, Wildlife management, Plant identification, Environmental impact assessment, Environmental economics, Soil conservation, General chemistry, Statistics]
- name: Park Ranger
  aliases: [park naturalist, interpretive ranger, environmental educator, park interpreter]
  description: Protects parks and teaches visitors about their nature and history.
  soc: ["19-1031.03"]
  cip: ["03.0207", "31.0301", "03.0101"]
  study_fields: [Parks and Recreation, Natural Resources, Environmental Studies]
  education: bachelor
  interests: SRA
  keywords: [national parks, outdoors, hiking, nature, camping, wilderness]
  core: [Environmental education, Park management, Protected area management, Natural resource management, Ecology, Wildlife management, Plant identification, Outdoor leadership, Conservation biology, Environmental policy, Geology, Public speaking, Geographic information systems, First aid]
- name: Agricultural Technician
  aliases: [precision agriculture technician, precision agriculture specialist, crop scout, agronomy technician, farm technician, irrigation technician]
  description: Runs field trials and the sensors and machines of modern farms.
  soc: ["19-4012", "19-4012.01"]
  cip: ["01.0201", "01.0304", "01.0205"]
  study_fields: [Agricultural Technology, Agricultural Systems Management, Agriculture]
  education: associate
  interests: RIC
  keywords: [farming, drones, tractors, crops]
  core: [Precision agriculture, Agronomy, Agricultural machinery, Soil science, Geographic information systems, Irrigation, Pest management, Agricultural mechanics, Soil fertility, Remote sensing, Drone operation, Farm management]
- name: Extension Agent
  aliases: [extension educator, county agent, farm advisor, 4-h agent, farm and home management educator]
  description: Brings university research to farmers, families and youth.
  soc: ["25-9021"]
  cip: ["01.0801", "13.1301"]
  study_fields: [Agricultural Education, Agricultural Communication, Agriculture]
  education: bachelor
  interests: SRE
  keywords: [4-h, farming, community, teaching]
  core: [Agricultural extension, Agricultural communication, Agricultural leadership, Adult education, Program evaluation, Youth development, Agronomy, Animal science, Soil science, Horticulture, Pest management, Farm management]
- name: Aquaculture Technician
  aliases: [fish farmer, hatchery technician, hatchery manager, aquaculture manager, fish culturist]
  description: Raises fish and shellfish for food or release.
  soc: ["45-2093", "11-9013"]
  cip: ["01.0303", "03.0301"]
  study_fields: [Aquaculture, Fisheries]
  education: certificate
  interests: RI
  keywords: [fish, ocean, hatchery, oysters]
  core: [Fisheries and aquaculture, Ichthyology, Water quality, Aquarium husbandry, Freshwater ecology, Marine biology, Animal nutrition, General biology]
